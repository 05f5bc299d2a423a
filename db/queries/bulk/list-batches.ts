import { and, eq, sql } from "drizzle-orm";
import { publishedRows } from "@/db/collected/published";
import type { Log } from "@/db/log/log";
import { keyset } from "@/db/paging/keyset";
import { type Page, type PageRequest, pageOf } from "@/db/paging/page";
import type { Job } from "@/db/queries/jobs/find-job";
import { collectedBatches as batches } from "@/db/schema/collected";
import { seesText } from "@/lib/access";

export type BatchItem = { batchId: string } & Pick<
  typeof batches.$inferSelect,
  "state" | "stateMessage" | "createdAt" | "modifiedAt" | "processed" | "failed" | "processingMs"
>;

/** A bulk job's batches, in the order in which they were added. */
export function listBatches(log: Log, job: Pick<Job, "key">, request: PageRequest): Promise<Page<BatchItem>> {
  const { state, createdAt, modifiedAt, processed, failed, processingMs } = batches;
  const stateMessage = seesText(log.reader) ? batches.stateMessage : sql<null>`null`;
  const item = { batchId: batches.key, state, stateMessage, createdAt, modifiedAt, processed, failed, processingMs };

  return pageOf<BatchItem>(request, (after, limit) => {
    const keys = [
      { value: createdAt, descending: false, nullable: true },
      { value: sql`${batches.key} collate "C"`, descending: false },
    ];
    const { position, where, orderBy } = keyset(keys, after);
    return log.db
      .select({ item, position })
      .from(batches)
      .where(and(publishedRows(batches, log.source.id), eq(batches.jobId, job.key), where))
      .orderBy(...orderBy)
      .limit(limit);
  });
}
