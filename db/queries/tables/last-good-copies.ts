import { and, eq, sql } from "drizzle-orm";
import { isOneOf } from "@/db/conditions";
import { jobOrder } from "@/db/log/job-order";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";

export interface GoodCopy {
  /** As `jobOrder` counts. */
  order: number;
  job: string;
  at: Date | null;
  reachedAt: Date | null;
  size: number | null;
}

/** Every table that has ever had a row, or just the named ones, with its newest good copy if it has one. */
export async function readLastGoodCopies(log: Log, names?: string[]): Promise<Map<string, GoodCopy | null>> {
  const tables = await readTotals(log, TABLE_SUMMARY, {
    range: ALL_TIME,
    by: ["name"],
    measures: ["lastGoodCopy"],
    only: ({ name }) => isOneOf(name, names),
  });
  const copies = new Map<string, GoodCopy | null>(tables.map(({ name }) => [name ?? "", null]));
  if (tables.length === 0) return copies;

  const orderType = sql.raw(log.idsFollowTime ? "bigint" : "float8");
  const wanted = sql`select * from json_to_recordset(${JSON.stringify(tables)}::text::json)
    as wanted(name text, "lastGoodCopy" ${orderType})`;
  const orders = [...new Set(tables.flatMap(({ lastGoodCopy }) => lastGoodCopy ?? []))];
  const rows = await log.db
    .select({
      name: jobTables.name,
      order: jobOrder(log).mapWith(Number),
      job: jobs.ref,
      at: sql`coalesce(${jobTables.endedAt}, ${jobs.endedAt})`.mapWith(jobs.at),
      reachedAt: jobTables.lastRecordAt,
      size: jobTables.endSize,
    })
    .from(log.jobs)
    .innerJoin(log.jobTables, eq(jobTables.jobId, jobs.id))
    .where(
      and(
        // Tables share their jobs, so there are few of these, and an index finds them.
        sql`${jobOrder(log)} = any(${`{${orders}}`}::${orderType}[])`,
        sql`(${jobTables.name}, ${jobOrder(log)}) in (${wanted})`,
      ),
    );
  for (const { name, ...copy } of rows) copies.set(name, copy);
  return copies;
}
