import { and, eq, gt, gte, inArray, isNotNull, or, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { findUnfinishedPurge } from "@/db/queries/retention/purges";
import { type IndexedBlock, type IndexedLog, indexedBlocks, indexedLogs, jobTotals } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { forgetJobs } from "@/db/summaries/forget";
import { settings } from "@/lib/settings";
import { dayOf } from "@/lib/time/calendar";
import { DAY } from "@/lib/time/duration";
import { readChildrenChecksum, readFacts } from "./read-block";
import { UNFINISHED_DAYS } from "./stretches";

const BLOCKS_PER_IDLE_CHECK = 1;

/**
 * Compares blocks with the source and forgets those that differ. Normally that is the one checked longest ago; it is
 * all of them on request, or when the database says that rows were deleted.
 */
export async function checkBlocks(log: Log, index: IndexedLog, thorough: boolean, signal: AbortSignal): Promise<void> {
  const deletionMark = await readDeletionMark(log);
  // Our own purge moves the mark with every batch and forgets what it touches, so one check at its end is enough.
  const othersMayHaveDeleted = deletionMark !== index.deletionMark && !(await findUnfinishedPurge(log.source.id));
  const checksAll = thorough || othersMayHaveDeleted;
  const oldestFirst = store()
    .select()
    .from(indexedBlocks)
    .where(eq(indexedBlocks.logId, index.id))
    .orderBy(indexedBlocks.checkedAt);
  const blocks = await (checksAll ? oldestFirst : oldestFirst.limit(BLOCKS_PER_IDLE_CHECK));

  for (const block of checksAll ? [] : await blocksThatMayChange(index)) {
    const isOfLastDay = block.lastAt !== null && block.lastAt > aDayAgo();
    if (!(await isCurrent(log, block, isOfLastDay && log.childrenIndexed))) await forgetBlock(log, block);
  }
  for (const block of blocks) {
    if (signal.aborted) return;
    if (await isCurrent(log, block, checksAll || log.childrenIndexed)) {
      const where = and(eq(indexedBlocks.logId, index.id), eq(indexedBlocks.fromId, block.fromId));
      await store().update(indexedBlocks).set({ checkedAt: new Date() }).where(where);
    } else {
      await forgetBlock(log, block);
    }
  }
  if (checksAll) await store().update(indexedLogs).set({ deletionMark }).where(eq(indexedLogs.id, index.id));
}

/**
 * Those with jobs that settled early, and those with a job that may only look interrupted, because one table is taking
 * it more than a day.
 */
function blocksThatMayChange({ id }: IndexedLog): Promise<IndexedBlock[]> {
  const since = dayOf(new Date(), settings().STORMLOG_TIME_ZONE) - UNFINISHED_DAYS;
  const ofLastWeek = and(eq(jobTotals.logId, id), isNotNull(jobTotals.block), gte(jobTotals.day, since));
  const withInterrupted = store()
    .select({ block: jobTotals.block })
    .from(jobTotals)
    .where(and(ofLastWeek, eq(jobTotals.status, "interrupted")));
  const mayChange = or(gt(indexedBlocks.lastAt, aDayAgo()), inArray(indexedBlocks.fromId, withInterrupted));
  return store()
    .select()
    .from(indexedBlocks)
    .where(and(eq(indexedBlocks.logId, id), mayChange));
}

function aDayAgo(): Date {
  return new Date(Date.now() - DAY);
}

function forgetBlock(log: Log, block: IndexedBlock): Promise<void> {
  return store().transaction((tx) => forgetJobs(tx, log.source.id, log.stream, block));
}

async function isCurrent(log: Log, block: IndexedBlock, withChildren: boolean): Promise<boolean> {
  if ((await readFacts(log.db, log, block)).jobsChecksum !== block.jobsChecksum) return false;
  return !withChildren || (await readChildrenChecksum(log.db, log, block)) === block.childrenChecksum;
}

async function readDeletionMark({ db, deletionMark }: Log): Promise<string | null> {
  if (!deletionMark) return null;
  const [row] = await db.execute<{ mark: string }>(sql`select ${deletionMark} as mark`);
  return row?.mark ?? null;
}
