import { and, type SQL, sql } from "drizzle-orm";
import { chunk } from "es-toolkit/array";
import { isAnyId } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { keyset, type SortKey } from "@/db/paging/keyset";
import type { ExceptionText } from "@/lib/exceptions/diagnosis";
import { type ChangedJob, liveChecksum } from "./changed-jobs";
import { examinedText, keysWithinJob, liveOccurrence, OF_ITS_JOB, textBytes } from "./live-occurrences";

const JOBS_AT_ONCE = 200;
const BATCH_ROWS = 2000;
const BATCH_BYTES = 4_000_000;

export interface ExceptionRow extends ExceptionText {
  summary: string | null;
  occurrence: Record<string, unknown>;
}

/** Exceptions with their text, in batches that are small in rows and in bytes. */
export async function* readBatches(log: Log, jobs: ChangedJob[]): AsyncGenerator<ExceptionRow[]> {
  const small = jobs.filter(({ count }) => count > 0 && count <= BATCH_ROWS).map((job) => job.jobKey);
  for (const jobKeys of chunk(small, JOBS_AT_ONCE)) {
    const keys = [{ value: exceptions.jobId, descending: false }, ...keysWithinJob(log, liveOccurrence, false)];
    yield* readInOrder(log, isAnyId(exceptions.jobId, jobKeys), keys);
  }
  // A large job is read alone, so that an index on its positions can take up where the last batch ended.
  for (const { jobKey } of jobs.filter(({ count }) => count > BATCH_ROWS)) {
    yield* readInOrder(log, sql`${exceptions.jobId} = ${jobKey}::bigint`, keysWithinJob(log, liveOccurrence, false));
  }
}

async function* readInOrder(log: Log, where: SQL, keys: SortKey[]): AsyncGenerator<ExceptionRow[]> {
  const { summary, at, ...occurrence } = liveOccurrence;
  let after: Position | undefined;
  for (;;) {
    const order = keyset(keys, after);
    const sizes = await log.db
      .select({ bytes: textBytes })
      .from(log.exceptions)
      .where(and(where, order.where))
      .orderBy(...order.orderBy)
      .limit(BATCH_ROWS);
    if (sizes.length === 0) return;

    const rows = await log.db
      .select({
        ...examinedText,
        summary,
        table: exceptions.table,
        occurrence: { ...occurrence, at: sql`${at}::text`, checksum: sql`${liveChecksum}::text` },
        position: order.position,
      })
      .from(log.exceptions)
      .leftJoin(log.jobs, OF_ITS_JOB)
      .where(and(where, order.where))
      .orderBy(...order.orderBy)
      .limit(rowsThatFit(sizes));
    after = rows.at(-1)?.position;
    if (!after) return;
    yield rows;
  }
}

function rowsThatFit(sizes: { bytes: number }[]): number {
  let total = 0;
  for (const [index, { bytes }] of sizes.entries()) {
    total += bytes;
    if (total > BATCH_BYTES) return index + 1;
  }
  return sizes.length;
}
