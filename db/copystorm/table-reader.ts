import { type SQL, sql } from "drizzle-orm";
import { secondsBetween } from "@/db/log/column-types";
import { type CatalogTable, findColumn } from "./catalog";

/** A logging table's columns as SQL, by the names in CopyStorm's manual. One that this version lacks is NULL. */
export class TableReader {
  constructor(
    private readonly table: CatalogTable,
    private readonly alias = "logged",
  ) {}

  get from(): SQL {
    return sql`${sql.identifier(this.table.schema)}.${sql.identifier(this.table.name)} as ${sql.identifier(this.alias)}`;
  }

  get rowId(): SQL {
    return sql`${sql.identifier(this.alias)}.ctid`;
  }

  get elapsedSeconds(): SQL {
    const byTheClock = secondsBetween(this.instant("startTime"), this.instant("endTime"));
    return sql`coalesce(${this.number("elapsedTime")}::float8, ${byTheClock})`;
  }

  has(name: string): boolean {
    return findColumn(this.table, name) !== undefined;
  }

  /** Not cast, so that an index on it still serves. */
  number(name: string): SQL {
    return this.column(name) ?? sql`null::integer`;
  }

  text(name: string): SQL {
    return sql`${this.column(name) ?? sql`null`}::text`;
  }

  /** Empty in place of NULL. A column that can't be NULL stays bare, so that an index on it still serves. */
  filledText(name: string): SQL {
    return findColumn(this.table, name)?.required ? this.text(name) : sql`coalesce(${this.text(name)}, '')`;
  }

  /** The connection is set to the source's zone, so one cast reads timestamps with or without a zone. */
  instant(name: string): SQL {
    return sql`${this.column(name) ?? sql`null`}::timestamptz`;
  }

  /** A time for sorting and comparing: not cast, so that an index on it still serves. */
  bareInstant(name: string): SQL {
    return this.column(name) ?? sql`null::timestamptz`;
  }

  private column(name: string): SQL | undefined {
    const column = findColumn(this.table, name);
    return column && sql`${sql.identifier(this.alias)}.${sql.identifier(column.name)}`;
  }
}
