import { type SQL, sql } from "drizzle-orm";
import { type BlockRange, blockRangeColumns } from "@/db/block-range";
import type { Transaction } from "@/db/connection";
import { Problem } from "@/lib/problem";
import type { CsvRow } from "@/lib/retention/copy-csv";
import type { PurgeTable } from "./purge-table";

/** One file of an archive. */
export interface ArchivedRows {
  table: PurgeTable;
  header: string[];
  rows: CsvRow[];
}

type PutBack = BlockRange & {
  restored: number;
  /** Rows that are missing, but whose key another row has taken. */
  blocked: number;
};

type Column = PurgeTable["columns"][number] & { position: number };

/** The table's columns that the archive has. Those added since get their defaults. */
function archivedColumns({ table, header }: Omit<ArchivedRows, "rows">): Column[] {
  const columns = header.map((name, position) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    if (!column) throw new Problem("conflict", `${table.label} no longer has the archive's column ${name}.`);
    return { ...column, position };
  });
  return columns.filter((column) => !column.isGenerated);
}

/** How many archived rows the table lacks. `nearby` holds every row of the table that could equal one of them. */
export async function countMissing(tx: Transaction, archived: ArchivedRows, nearby: SQL): Promise<number> {
  const [row] = await tx.execute<{ rows: number }>(sql`
    select count(*)::integer as rows from ${missingRows(archived, nearby)}`);
  return row?.rows ?? 0;
}

/** Inserts the archived rows that the table lacks, of which `allowed` may hold some back. It never overwrites. */
export async function insertMissing(
  tx: Transaction,
  archived: ArchivedRows,
  { nearby, allowed }: { nearby: SQL; allowed: SQL },
): Promise<PutBack> {
  const { table } = archived;
  const names = columnList(archived, ({ name }) => sql`${sql.identifier(name)}`);
  // Usually none of the rows is there, and then nothing needs comparing.
  const present = await tx.execute(sql`select from ${presentRows(archived, nearby)} limit 1`);
  const [outcome] = await tx.execute<PutBack>(sql`
    with missing as (select * from ${present.length > 0 ? missingRows(archived, nearby) : typedRows(archived)}),
    inserted as (
      insert into ${table.relation} (${names}) overriding system value
      select ${names} from missing as ${sql.identifier(table.name)} where ${allowed}
      on conflict do nothing returning ctid
    )
    select count(*)::integer as restored, ((select count(*) from missing) - count(*))::integer as blocked,
      ${blockRangeColumns} from inserted`);
  if (!outcome) throw new Error("An aggregate gave no row");
  return outcome;
}

export async function readJobIds(tx: Transaction, archived: ArchivedRows): Promise<number[]> {
  const rows = await tx.execute<{ id: number }>(
    sql`select ${archived.table.jobId}::float8 as id from ${typedRows(archived)}`,
  );
  return rows.map((row) => row.id);
}

/** The ids under which the table now has something else than the archived job. */
export async function findReusedIds(tx: Transaction, jobs: ArchivedRows, nearby: SQL): Promise<number[]> {
  const { table } = jobs;
  const rows = await tx.execute<{ id: number }>(sql`
    select distinct ${table.jobId}::float8 as id
    from ${asTyped(jobs, sql`${asText(jobs, presentRows(jobs, nearby))} except all ${asText(jobs, typedRows(jobs))}`)}
    order by 1`);
  return rows.map((row) => row.id);
}

/** EXCEPT ALL counts copies, so two identical rows come back as two. Text compares types that have no equality. */
function missingRows(archived: ArchivedRows, nearby: SQL): SQL {
  const present = presentRows(archived, nearby);
  return asTyped(archived, sql`${asText(archived, typedRows(archived))} except all ${asText(archived, present)}`);
}

function presentRows({ table }: ArchivedRows, nearby: SQL): SQL {
  return sql`${table.relation} where ${table.scope} and ${nearby}`;
}

/** The archived rows under the table's own name and types. */
function typedRows(archived: ArchivedRows): SQL {
  const fields = columnList(
    archived,
    ({ name, position }) => sql`fields ->> ${position}::integer as ${sql.identifier(name)}`,
  );
  const json = JSON.stringify(archived.rows);
  return asTyped(archived, sql`select ${fields} from jsonb_array_elements(${json}::text::jsonb) as fields`);
}

function asTyped(archived: ArchivedRows, query: SQL): SQL {
  const values = columnList(archived, ({ name, type }) => sql`${sql.identifier(name)}::${sql.raw(type)}`);
  return sql`(select ${values} from (${query}) as untyped) as ${sql.identifier(archived.table.name)}`;
}

function asText(archived: ArchivedRows, from: SQL): SQL {
  return sql`select ${columnList(archived, ({ name }) => sql`${sql.identifier(name)}::text collate "C"`)} from ${from}`;
}

function columnList(archived: ArchivedRows, render: (column: Column) => SQL): SQL {
  return sql.join(archivedColumns(archived).map(render), sql`, `);
}
