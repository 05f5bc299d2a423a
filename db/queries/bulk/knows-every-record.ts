import { and, eq, isNull, notExists, type SQL, sql } from "drizzle-orm";
import { publishedRows } from "@/db/collected/published";
import type { Log } from "@/db/log/log";
import type { Job } from "@/db/queries/jobs/find-job";
import { collectedBatches as batches, collectedRecordStatuses as records } from "@/db/schema/collected";

/** Whether the job, and each of its completed batches, has a count of failures or its records' statuses. */
export async function knowsEveryRecord(log: Log, job: Pick<Job, "key" | "failed">): Promise<boolean> {
  if (job.failed === null) return false;
  const ofJob = (table: typeof batches | typeof records): SQL | undefined =>
    and(publishedRows(table, log.source.id), eq(table.jobId, job.key));
  const ofBatch = sql`coalesce(${records.batchId}, '') = ${batches.key}`;
  const itsRecords = log.db
    .select({ key: records.key })
    .from(records)
    .where(and(ofJob(records), ofBatch));
  const isUntold = and(eq(batches.state, "Completed"), isNull(batches.failed), notExists(itsRecords));
  return (await log.db.$count(batches, and(ofJob(batches), isUntold))) === 0;
}
