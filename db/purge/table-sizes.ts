import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { jobs } from "@/db/log/shape";
import { type PurgeTable, partsOf } from "./purge-table";
import type { Target } from "./target";

/** A table of more than twice as many is measured from a sample, since counting it would hold up the page. */
const SAMPLE_ROWS = 20_000;
/** A purged table keeps its size on disk, however few rows are left in it. */
const MOST_BYTES_READ = 1e9;
/** Only sizes the first sample of a table that PostgreSQL has not analysed. */
const USUAL_ROW_BYTES = 200;
/** A sample of that size is seldom further off than this. */
const SAMPLE_ERROR = 0.15;

export interface TableSize {
  table: string;
  /** Null if the login may not read the table. */
  rows: number | null;
  /** With its indexes. Of a table that sources share, this source's part. */
  bytes: number;
  oldest: Date | null;
  isEstimate: boolean;
}

type Measure = Pick<TableSize, "oldest" | "isEstimate"> & { rows: number };

export function readTableSizes(target: Target): Promise<TableSize[]> {
  return Promise.all(target.tables.map((table) => readSize(target, table)));
}

async function readSize({ db, source }: Target, table: PurgeTable): Promise<TableSize> {
  const unread = { table: table.label, rows: null, bytes: table.diskBytes, oldest: null, isEstimate: false };
  if (!table.rights.select || !table.rights.usage) return unread;

  const found = await measure(db, table, table.estimatedRows || table.diskBytes / USUAL_ROW_BYTES);
  if (source.kind !== "copystorm")
    return { ...unread, ...found, bytes: diskBytesOf(table, found.rows) ?? unread.bytes };
  return { ...unread, ...found, rows: found.isEstimate ? await refine(db, table, found.rows) : found.rows };
}

/** Measures again if far fewer rows turn up than expected: after a purge, or in a table that sources share. */
async function measure(db: Database, table: PurgeTable, expectedRows: number): Promise<Measure> {
  const largestShare = Math.min(1, MOST_BYTES_READ / table.diskBytes);
  const share = Math.min(largestShare, expectedRows > 2 * SAMPLE_ROWS ? SAMPLE_ROWS / expectedRows : 1);
  const isEstimate = share < 1;
  const sample = isEstimate ? sql`tablesample system (${share * 100}::real) repeatable (0)` : sql``;
  const [found] = await db
    .select({ rows: sql`count(*)`.mapWith(Number), oldest: sql`min(${table.activity})`.mapWith(jobs.at) })
    .from(sql`${table.relation} ${sample}`)
    .where(table.scope);
  const rows = Math.round((found?.rows ?? 0) / share);
  if (share < largestShare && rows < expectedRows / 2) return measure(db, table, rows);
  return { rows, oldest: found?.oldest ?? null, isEstimate };
}

/** PostgreSQL's running count is usually closer than a sample, but a replica lacks it and a crash resets it. */
async function refine(db: Database, { oid }: PurgeTable, sampledRows: number): Promise<number> {
  const [counted] = await db.execute<{ rows: number }>(
    sql`select sum(pg_stat_get_live_tuples(oid))::float8 as rows from ${partsOf(sql`${oid}::oid`)}`,
  );
  return counted && Math.abs(counted.rows / sampledRows - 1) <= SAMPLE_ERROR ? counted.rows : sampledRows;
}

/** What that many of a table's rows take on disk. Null until PostgreSQL has analysed the table. */
export function diskBytesOf({ diskBytes, estimatedRows }: PurgeTable, rows: number): number | null {
  if (rows === 0) return 0;
  return estimatedRows > 0 ? Math.round(diskBytes * Math.min(1, rows / estimatedRows)) : null;
}
