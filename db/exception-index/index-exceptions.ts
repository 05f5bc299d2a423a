import { and, sql } from "drizzle-orm";
import { sumBy } from "es-toolkit/math";
import { isAnyId } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptionOccurrences as occurrences } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { type ChangedJob, findChangedJobs } from "./changed-jobs";
import { readBatches } from "./read-batches";
import { removeOccurrences, storeBatch } from "./write-index";

/**
 * Makes the index of these jobs' exceptions equal to the source. It is safe to repeat, to kill, and to run twice at
 * once. Returns false, having done nothing, if more than `mostRows` exceptions would have to be read.
 */
export async function indexExceptions(
  log: Log,
  spans: IdSpan[],
  mostRows = Number.POSITIVE_INFINITY,
): Promise<boolean> {
  const changed = await findChangedJobs(log, spans);
  if (changed.length === 0) return true;
  if (sumBy(changed, (job) => job.count) > mostRows) return false;

  await rewriteJobs(log, changed);
  // A purge that ran between our reading and our writing must not leave its text behind.
  await rewriteJobs(log, await findChangedJobs(log, spans));
  return true;
}

/** Stores what the source has, then removes what wasn't seen, so that a reader never finds a job half emptied. */
async function rewriteJobs(log: Log, changed: ChangedJob[]): Promise<void> {
  if (changed.length === 0) return;
  const [clock] = await store().execute<{ now: string }>(sql`select clock_timestamp()::text as now`);

  for await (const rows of readBatches(log, changed)) await storeBatch(log, rows);

  const jobKeys = changed.map((job) => job.jobKey);
  const unseen = and(isAnyId(occurrences.jobKey, jobKeys), sql`${occurrences.seenAt} < ${clock?.now}::timestamptz`);
  await store().transaction((tx) => removeOccurrences(tx, log, unseen));
}
