import { sql } from "drizzle-orm";
import { jobs } from "@/db/log/shape";
import type { PurgeTable } from "./purge-table";
import type { Target } from "./target";

/** A larger table is measured from a sample of about this size, since counting it would hold up the page. */
const MOST_BYTES_READ = 1_000_000_000;

export interface TableSize {
  table: string;
  /** Null if the login may not read the table. */
  rows: number | null;
  /** With its indexes. Of a table that sources share, this source's part. */
  bytes: number;
  oldest: Date | null;
  isEstimate: boolean;
}

export function readTableSizes(target: Target): Promise<TableSize[]> {
  return Promise.all(target.tables.map((table) => readSize(target, table)));
}

async function readSize({ db, source }: Target, table: PurgeTable): Promise<TableSize> {
  const unread = { table: table.label, rows: null, bytes: table.diskBytes, oldest: null, isEstimate: false };
  if (!table.rights.select || !table.rights.usage) return unread;

  const share = Math.min(1, MOST_BYTES_READ / table.diskBytes);
  const sample = share < 1 ? sql`tablesample system (${share * 100}::real) repeatable (0)` : sql``;
  const [found] = await db
    .select({ rows: sql`count(*)`.mapWith(Number), oldest: sql`min(${table.activity})`.mapWith(jobs.at) })
    .from(sql`${table.relation} ${sample}`)
    .where(table.scope);
  const rows = Math.round((found?.rows ?? 0) / share);
  const bytes = source.kind === "copystorm" ? table.diskBytes : diskBytesOf(table, rows);
  return { ...unread, rows, bytes: bytes ?? table.diskBytes, oldest: found?.oldest ?? null, isEstimate: share < 1 };
}

/** What that many of a table's rows take on disk. Null until PostgreSQL has analysed the table. */
export function diskBytesOf({ diskBytes, estimatedRows }: PurgeTable, rows: number): number | null {
  if (rows === 0) return 0;
  return estimatedRows > 0 ? Math.round(diskBytes * Math.min(1, rows / estimatedRows)) : null;
}
