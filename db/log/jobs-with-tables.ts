import { and, type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { IdSpan } from "@/lib/jobs/id-spans";
import type { Log } from "./log";
import { jobs, jobTables } from "./shape";

/**
 * The jobs in the spans, joined to their tables. Where there is an index, OFFSET keeps the planner to it: its estimates
 * know nothing of a purge or of the newest rows, and a wrong one has it scan a whole table for a few jobs.
 */
export function jobsWithTables(log: Log, spans: IdSpan[], whichTables?: SQL): SQL {
  const isOwn = and(sql`${jobTables.jobId} = ${jobs.id}`, whichTables);
  if (!log.childrenIndexed) {
    const inBoth = sql`${inSpans(jobs.id, spans)} and ${inSpans(jobTables.jobId, spans)}`;
    return sql`${log.jobs} join ${log.jobTables} on ${isOwn} and ${inBoth}`;
  }
  return sql`(select * from ${log.jobs} where ${log.inSparseSpans(jobs.id, spans)} offset 0) as jobs
    cross join lateral (select * from ${log.jobTables} where ${isOwn} offset 0) as job_tables`;
}
