import { and, type SQL, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { keyset } from "@/db/paging/keyset";
import type { ExceptionText } from "@/lib/exceptions/diagnosis";
import { liveChecksum } from "./changed-jobs";
import { examinedText, liveOccurrence, OF_ITS_JOB, textBytes } from "./live-occurrences";

const BATCH_ROWS = 2000;
const BATCH_BYTES = 4_000_000;

export interface ExceptionRow extends ExceptionText {
  summary: string | null;
  occurrence: Record<string, unknown>;
}

const KEYS = [
  { value: exceptions.jobId, descending: false },
  { value: exceptions.position, descending: false, nullable: true },
  { value: liveOccurrence.tieBreaker, descending: false },
];

/** Exceptions with their text, in batches that are small in rows and in bytes. */
export async function* readBatches(log: Log, where: SQL): AsyncGenerator<ExceptionRow[]> {
  const { summary, at, ...occurrence } = liveOccurrence;
  let after: Position | undefined;
  for (;;) {
    const order = keyset(KEYS, after);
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
