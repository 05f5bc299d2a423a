import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { Problem } from "@/lib/problem";
import { errorCode } from "@/lib/to-problem";
import { COPYSTORM_TABLES, type CopyStormTable } from "./tables";

/** A logging table as this database has it. Names are spelled as they are stored. */
export type CatalogTable = {
  oid: number;
  schema: string;
  name: string;
  columns: { name: string; type: string; required: boolean }[];
  /** The first column of each index, in lower case. */
  indexedBy: string[];
  rights: { select: boolean; delete: boolean; insert: boolean };
};

export interface Catalog {
  schema: string;
  /** The server, database and schema. A replica has its primary's. */
  identity: string;
  /** Older versions lack some. */
  tables: Partial<Record<CopyStormTable, CatalogTable>>;
}

/** Finds the logging tables, whatever their schema and letter case. The catalog shows them even to a login that may not read them. */
export async function readCatalog(db: Database, wantedSchema?: string): Promise<Catalog> {
  const [found, database] = await Promise.all([findTables(db), identifyDatabase(db)]);
  const schema = chooseSchema([...new Set(found.map((table) => table.schema))], wantedSchema);
  const tables = COPYSTORM_TABLES.flatMap((name) => {
    const table = found.find((row) => row.schema === schema && row.name.toLowerCase() === name.toLowerCase());
    return table ? [[name, table] as const] : [];
  });
  return { schema, identity: `${database}/${schema}`, tables: Object.fromEntries(tables) };
}

export function findColumn(table: CatalogTable, name: string): CatalogTable["columns"][number] | undefined {
  return table.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
}

function findTables(db: Database): Promise<CatalogTable[]> {
  return db.execute<CatalogTable>(sql`
    select c.oid::bigint::float8 as oid, n.nspname as schema, c.relname as name,
      (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'required', attnotnull) order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
      (select coalesce(json_agg(lower(attname)), '[]')
        from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0]
        where indrelid = c.oid and indisvalid and indpred is null) as "indexedBy",
      json_build_object(
        'select', has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select'),
        'delete', has_table_privilege(c.oid, 'delete'),
        'insert', has_table_privilege(c.oid, 'insert')) as rights
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'p') and c.relpersistence <> 't'
      and lower(c.relname) in ${COPYSTORM_TABLES.map((name) => name.toLowerCase())}
    order by n.nspname, c.relname`);
}

async function identifyDatabase(db: Database): Promise<string> {
  const [server, [database]] = await Promise.all([
    db.execute<{ id: string }>(sql`select system_identifier::text as id from pg_control_system()`).catch((error) => {
      // Some hosted servers keep their identifier to themselves.
      if (["42501", "42883", "0A000"].includes(errorCode(error) ?? "")) return [];
      throw error;
    }),
    db.execute<{ name: string }>(sql`select current_database() as name`),
  ]);
  return `${server[0]?.id ?? ""}/${database?.name}`;
}

function chooseSchema(schemas: string[], wanted: string | undefined): string {
  if (schemas.length === 0) {
    throw new Problem(
      "unavailable",
      "This database has no CopyStorm tables, such as CopyForceJob. Check the database name, and that CopyStorm 7 or later has run on it.",
    );
  }
  if (wanted && schemas.includes(wanted)) return wanted;
  const [only, another] = schemas.filter((schema) => !wanted || schema.toLowerCase() === wanted.toLowerCase());
  if (only !== undefined && another === undefined) return only;

  const where = `CopyStorm's tables are in ${schemas.join(" and ")}.`;
  const advice = "Name the schema in COPYSTORM_SCHEMA or in the source's settings.";
  throw new Problem(
    "unavailable",
    wanted ? `The schema ${wanted} has no CopyStorm tables. ${where}` : `${where} ${advice}`,
  );
}
