import { type SQL, sql } from "drizzle-orm";
import type { Database, Transaction } from "@/db/connection";

/** What a system says about one of its tables. The SQL names columns by the table's own name, without an alias. */
export interface TableRole {
  /** As previews and archives name it. */
  label: string;
  schema: string;
  name: string;
  /** The rows that are this source's. */
  scope: SQL;
  /** Read only in the tables of a family. */
  jobId: SQL;
  /** The columns that date a row, in any letter case. A table may lack some. */
  datedBy: string[];
  holdsExceptions?: boolean;
  salesforceTable?: SQL;
  beforeDelete?: (tx: Transaction, where: SQL) => Promise<void>;
}

interface ForeignKey {
  name: string;
  from: number;
  fromName: string;
  columns: string[];
  /** Whether deleting the row referred to deletes or changes the one that refers to it. */
  cascades: boolean;
}

/** What the catalog adds, as the purge's own login sees it. */
type TableFacts = {
  oid: number;
  /** With its schema, quoted where it must be. */
  sqlName: string;
  columns: { name: string; type: string; isGenerated: boolean; canBeLarge: boolean }[];
  diskBytes: number;
  /** The planner's estimate, which is 0 until the table has been analysed. */
  estimatedRows: number;
  rights: Record<"usage" | "select" | "delete" | "insert", boolean>;
  referencedBy: ForeignKey[];
};

export interface PurgeTable extends TableRole, TableFacts {
  relation: SQL;
  /** The latest time in a row. */
  activity: SQL;
  /** The same for a group of rows. It converts zoneless times once for the group, which is much quicker. */
  groupActivity: SQL;
  /** About how much CSV a row makes. */
  rowBytes: SQL;
}

const BYTES_PER_SMALL_VALUE = 10;

export async function describeTables(db: Database, roles: TableRole[]): Promise<PurgeTable[]> {
  const tables = await Promise.all(roles.map(async (role) => ({ ...role, ...(await readFacts(db, role)) })));
  return tables.map((table) => ({
    ...table,
    relation: sql.raw(table.sqlName),
    activity: latestTime(table, (column) => column),
    groupActivity: latestTime(table, (column) => sql`max(${column})`),
    rowBytes: rowBytesOf(table),
  }));
}

async function readFacts(db: Database, { schema, name }: TableRole): Promise<TableFacts> {
  const [facts] = await db.execute<TableFacts>(sql`
    select c.oid::bigint::float8 as oid, format('%I.%I', n.nspname, c.relname) as "sqlName",
      (select json_agg(json_build_object(
          'name', attname, 'type', format_type(atttypid, -1), 'isGenerated', attgenerated <> '',
          'canBeLarge', attlen = -1 and atttypmod not between 0 and 2000) order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
      (select sum(pg_total_relation_size(oid))::float8 from ${partsOf(sql`c.oid`)}) as "diskBytes",
      (select sum(greatest(reltuples, 0))::float8 from ${partsOf(sql`c.oid`)}) as "estimatedRows",
      json_build_object(
        'usage', has_schema_privilege(n.oid, 'usage'), 'select', has_table_privilege(c.oid, 'select'),
        'delete', has_table_privilege(c.oid, 'delete'), 'insert', has_table_privilege(c.oid, 'insert')) as rights,
      (select coalesce(json_agg(json_build_object(
          'name', conname, 'from', conrelid::bigint, 'fromName', conrelid::regclass,
          'cascades', confdeltype not in ('a', 'r'),
          'columns', array(select lower(attname) from pg_attribute where attrelid = conrelid and attnum = any(conkey))
        )), '[]')
        from pg_constraint where contype = 'f' and confrelid = c.oid and conparentid = 0) as "referencedBy"
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where n.nspname = ${schema} and c.relname = ${name}`);
  if (!facts) throw new Error(`The table ${name} was dropped while it was being described`);
  return facts;
}

/** The `pg_class` rows that hold a table's data: its own, or its partitions'. */
export function partsOf(oid: SQL): SQL {
  return sql`(select * from pg_class where oid = any(${oid} || array(select relid::oid from pg_partition_tree(${oid})))
    and (relkind <> 'p' or not relhassubclass)) as parts`;
}

function latestTime({ name, columns, datedBy }: TableRole & TableFacts, read: (column: SQL) => SQL): SQL {
  const times = columns
    .filter((column) => datedBy.some((wanted) => wanted.toLowerCase() === column.name.toLowerCase()))
    .map((column) => sql`${read(sql`${sql.identifier(name)}.${sql.identifier(column.name)}`)}::timestamptz`);
  return sql`greatest(${sql.join([sql`null::timestamptz`, ...times], sql`, `)})`;
}

function rowBytesOf({ name, columns }: TableRole & TableFacts): SQL {
  // PostgreSQL knows the length of a text without fetching it.
  const large = columns
    .filter((column) => column.canBeLarge)
    .map(
      (column) => sql`coalesce(octet_length(${sql.identifier(name)}.${sql.identifier(column.name)}::text), 0)::bigint`,
    );
  return sql.join([sql.raw(`${columns.length * BYTES_PER_SMALL_VALUE}`), ...large], sql` + `);
}
