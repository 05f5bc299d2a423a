import { and, eq, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { type IndexedBlock, type IndexedLog, indexedBlocks, indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { forgetJobs } from "@/db/summaries/forget";
import { readChildrenChecksum, readFacts } from "./read-block";

const BLOCKS_PER_IDLE_CHECK = 1;

/**
 * Compares blocks with the source and forgets those that differ. Normally that is the one checked longest ago; it is
 * all of them on request, or when the database says that rows were deleted.
 */
export async function checkBlocks(log: Log, index: IndexedLog, thorough: boolean, signal: AbortSignal): Promise<void> {
  const deletionMark = await readDeletionMark(log);
  const checksAll = thorough || deletionMark !== index.deletionMark;
  const oldestFirst = store()
    .select()
    .from(indexedBlocks)
    .where(eq(indexedBlocks.logId, index.id))
    .orderBy(indexedBlocks.checkedAt);
  const blocks = await (checksAll ? oldestFirst : oldestFirst.limit(BLOCKS_PER_IDLE_CHECK));

  for (const block of blocks) {
    if (signal.aborted) return;
    if (await isCurrent(log, block, checksAll || log.childrenIndexed)) {
      const where = and(eq(indexedBlocks.logId, index.id), eq(indexedBlocks.fromId, block.fromId));
      await store().update(indexedBlocks).set({ checkedAt: new Date() }).where(where);
    } else {
      await store().transaction((tx) => forgetJobs(tx, log.source.id, log.stream, block));
    }
  }
  if (checksAll) await store().update(indexedLogs).set({ deletionMark }).where(eq(indexedLogs.id, index.id));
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
