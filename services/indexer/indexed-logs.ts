import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { removeOccurrences } from "@/db/exception-index/write-index";
import type { Log } from "@/db/log/log";
import { type IndexedLog, indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { madeFor } from "@/db/summaries/coverage";
import { SUMMARIES } from "@/db/summaries/summary";

/** Empty summaries for the log, in place of any that it had. */
export function startIndex(log: Log): Promise<IndexedLog> {
  return store().transaction(async (tx) => {
    const ofLog = and(eq(indexedLogs.sourceId, log.source.id), eq(indexedLogs.stream, log.stream));
    // Before the first summaries there are only exceptions that a page has just indexed, and may be reading.
    if ((await tx.$count(indexedLogs, ofLog)) > 0) await removeOccurrences(tx, log);
    await dropIndexes(tx, ofLog);
    const [index] = await tx
      .insert(indexedLogs)
      .values({ sourceId: log.source.id, stream: log.stream, madeFor: madeFor(log) })
      .returning();
    if (!index) throw new Error("An insert returned no row");
    return index;
  });
}

export function dropIndexesOfRemovedSources(): Promise<void> {
  return store().transaction((tx) => dropIndexes(tx, isNull(indexedLogs.sourceId)));
}

async function dropIndexes(tx: Transaction, where: SQL | undefined): Promise<void> {
  for (const { id } of await tx.delete(indexedLogs).where(where).returning()) {
    for (const { table } of SUMMARIES) await tx.delete(table).where(sql`log_id = ${id}`);
  }
}
