import { getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Buckets } from "@/lib/time/buckets";
import type { TimeRange } from "@/lib/time/time-range";
import type { Summary } from "./summary";

export interface TotalsQuery<
  Dimension extends string = string,
  By extends Dimension = Dimension,
  Chosen extends string = string,
> {
  range: TimeRange;
  measures: readonly Chosen[];
  by?: readonly By[];
  buckets?: Buckets;
  /** A condition on the dimensions. */
  only?: (dimensions: Record<Dimension, SQLWrapper>) => SQL | undefined;
  /** Any other condition on the source's rows. With one, everything is read live. */
  where?: SQL;
  /** With this only `runs` can be measured. */
  among?: Among;
}

/** The jobs that some rows of another summary count, such as those that touched a table. */
export interface Among {
  summary: Summary;
  /** Which of its rows, by their dimensions. */
  only: SQL;
  /** The same jobs, as a condition on the source's rows. */
  live: SQL;
}

export function among<Dimension extends string>(
  summary: Summary<Dimension>,
  only: (dimensions: Record<Dimension, SQLWrapper>) => SQL | undefined,
  live: SQL | undefined,
): Among | undefined {
  const stored = only(getTableColumns(summary.table) as Record<Dimension, PgColumn>);
  return stored && live && { summary, only: stored, live };
}

/** Where a query's rows come from: the stored totals, or the source. */
interface Rows {
  from: SQL;
  where: SQL | undefined;
  bucket: SQL;
  dimension(name: string): SQL;
  measure(name: string): SQL;
}

export function aggregate({ buckets, by = [], measures }: TotalsQuery, rows: Rows): SQL {
  const groups = [
    sql`${buckets ? rows.bucket : sql`null::integer`} as bucket`,
    ...by.map((name) => sql`${rows.dimension(name)} as ${sql.identifier(name)}`),
  ];
  const values = measures.map((name) => sql`(${rows.measure(name)})::float8 as ${sql.identifier(name)}`);
  // Grouping by a constant would cost the planner its plain aggregate.
  const grouping = groups.flatMap((_, index) => (index > 0 || buckets ? [index + 1] : []));
  return sql`select ${sql.join([...groups, ...values], sql`, `)} from ${rows.from} where ${rows.where}
    ${sql.raw(grouping.length > 0 ? `group by ${grouping}` : "having count(*) > 0")}`;
}

/** The index of the period that an instant falls in. */
export function bucketOf(instant: SQLWrapper, buckets: Buckets | undefined): SQL<number | null> {
  const edges = buckets?.periods.slice(1).map(({ from }) => from.toISOString());
  return sql`width_bucket(${instant}, ${arrayOf(edges ?? [], "timestamptz")})`;
}

/** As a subquery, so that the text is parsed once and not for every row. */
export function arrayOf(values: (number | string)[], type: "integer" | "text" | "timestamptz"): SQL {
  return sql`(select ${`{${values}}`}::text::${sql.raw(type)}[])`;
}
