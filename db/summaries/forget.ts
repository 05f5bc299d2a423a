import { and, between, eq, gte, isNull, lte, or, sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import type { Stream } from "@/db/log/log";
import { type IndexedBlock, indexedBlocks, indexedLogs } from "@/db/schema/summaries";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { settings } from "@/lib/settings";
import { type Day, dayOf, monthOf } from "@/lib/time/calendar";
import { SUMMARIES } from "./summary";

/**
 * Drops the summaries that hold any of these jobs, so that they are read live until the indexer has been back.
 * Whoever deletes, restores or rewrites jobs calls this in the same transaction or, for a source of its own, after.
 */
export async function forgetJobs(tx: Transaction, sourceId: number, stream: Stream, span: IdSpan): Promise<void> {
  // Raising the revision also makes the indexer discard whatever it has read and not yet stored.
  const [index] = await tx
    .update(indexedLogs)
    .set({ revision: sql`${indexedLogs.revision} + 1` })
    .where(and(eq(indexedLogs.sourceId, sourceId), eq(indexedLogs.stream, stream)))
    .returning();
  if (!index) return;

  const blocks = await tx
    .delete(indexedBlocks)
    .where(
      and(
        eq(indexedBlocks.logId, index.id),
        lte(indexedBlocks.fromId, span.toId),
        gte(indexedBlocks.toId, span.fromId),
      ),
    )
    .returning();
  for (const block of blocks) {
    const days = daysOf(block);
    // The days let the index find the block's rows.
    const inDays = or(isNull(sql`day`), days ? between(sql`day`, ...days) : undefined);
    for (const { table } of SUMMARIES) {
      await tx.delete(table).where(and(sql`log_id = ${index.id} and block = ${block.fromId}`, inDays));
    }
    await unrollMonths(tx, block);
  }
}

/** Marks the months that the block's jobs lie in as needing to be rolled up again. */
export async function unrollMonths(
  tx: Transaction,
  block: Pick<IndexedBlock, "logId" | "firstAt" | "lastAt">,
): Promise<void> {
  const days = daysOf(block);
  if (!days) return;
  const [first, last] = days.map(monthOf);
  await tx
    .update(indexedLogs)
    .set({
      rolledMonths: sql`array(select month from unnest(${indexedLogs.rolledMonths}) as month where month not between ${first} and ${last})`,
    })
    .where(eq(indexedLogs.id, block.logId));
}

export function daysOf({ firstAt, lastAt }: Pick<IndexedBlock, "firstAt" | "lastAt">): [first: Day, last: Day] | null {
  const timeZone = settings().STORMLOG_TIME_ZONE;
  return firstAt && lastAt && [dayOf(firstAt, timeZone), dayOf(lastAt, timeZone)];
}
