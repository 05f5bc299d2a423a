import { sql } from "drizzle-orm";
import { Problem } from "@/lib/problem";
import type { Database, Executor } from "./connection";

/** Pages of 8 kB, long texts included, so that memory stays flat however large a table is. */
const PAGES_PER_BATCH = 200;
const NOT_COPIED = ["migrations", "leases"];

type StoreTable = {
  name: string;
  /** Of the rows alone, and with the long texts that are stored apart from them. */
  pages: number;
  allPages: number;
  columns: string[];
  identities: string[];
  references: string[];
};

/** Copies every row of one migrated Stormlog database into another that has never been used. All of it, or nothing. */
export function copyStore(from: Database, to: Database): Promise<Record<string, number>> {
  // The transaction keeps other commands from changing the embedded database meanwhile.
  return from.transaction((still) => copyTables(still, to));
}

async function copyTables(from: Executor, to: Database): Promise<Record<string, number>> {
  const tables = parentsFirst(await listTables(from));
  return to.transaction(async (tx) => {
    for (const { name } of tables) {
      const rows = await tx.execute(sql`select from stormlog.${sql.identifier(name)} limit 1`);
      if (rows.count > 0)
        throw new Problem(
          "conflict",
          `DATABASE_URL: Stormlog has already used that database (its ${name} has rows). Name an empty one.`,
        );
    }
    const copied: Record<string, number> = {};
    for (const table of tables) copied[table.name] = await copyTable(from, tx, table);
    return copied;
  });
}

function listTables(db: Executor): Promise<StoreTable[]> {
  return db.execute<StoreTable>(sql`
    select relname as name, (pg_relation_size(c.oid) / 8192)::integer as pages,
      (pg_table_size(c.oid) / 8192)::integer as "allPages",
      array(select attname::text from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
      array(select attname::text from pg_attribute where attrelid = c.oid and attidentity <> '') as identities,
      array(select parent.relname::text from pg_constraint join pg_class parent on parent.oid = confrelid
        where conrelid = c.oid and confrelid <> c.oid) as "references"
    from pg_class c where relnamespace = 'stormlog'::regnamespace and relkind = 'r' and relname not in ${NOT_COPIED}`);
}

function parentsFirst(tables: StoreTable[]): StoreTable[] {
  const depth = (table: StoreTable): number =>
    Math.max(0, ...tables.filter(({ name }) => table.references.includes(name)).map((parent) => depth(parent) + 1));
  return tables.toSorted((a, b) => depth(a) - depth(b));
}

async function copyTable(
  from: Executor,
  to: Executor,
  { name, pages, allPages, columns, identities }: StoreTable,
): Promise<number> {
  const table = sql`stormlog.${sql.identifier(name)}`;
  const columnList = sql.join(columns.map(sql.identifier), sql`, `);
  const step = Math.ceil((PAGES_PER_BATCH * pages) / allPages);
  let copied = 0;
  for (let page = 0; page < pages; page += step) {
    const [batch] = await from.execute<{ rows: string | null }>(sql`
      select json_agg(stored)::text as rows from ${table} as stored
      where ctid >= ${`(${page},0)`}::tid and ctid < ${`(${page + step},0)`}::tid`);
    const inserted = await to.execute(sql`insert into ${table} (${columnList}) overriding system value
      select ${columnList} from json_populate_recordset(null::${table}, ${batch?.rows}::text::json)`);
    copied += inserted.count;
  }
  for (const column of identities) {
    // The sequence's own place, not the highest id: purged rows that an undo brings back keep their ids.
    const sequence = sql`pg_get_serial_sequence(${`stormlog.${name}`}, ${column})::regclass`;
    const [used] = await from.execute<{ last: string | null }>(sql`select pg_sequence_last_value(${sequence}) as last`);
    await to.execute(sql`select setval(${sequence}, ${used?.last}::bigint)`);
  }
  await to.execute(sql`analyze ${table}`);
  return copied;
}
