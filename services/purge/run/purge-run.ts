import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import { Mutex } from "es-toolkit/promise";
import type { Transaction } from "@/db/connection";
import type { TakenRows } from "@/db/purge/take-rows";
import type { Target } from "@/db/purge/target";
import { changeTarget, excludeOthers } from "@/db/purge/transaction";
import { readPinsByJob } from "@/db/queries/retention/pins";
import { type Purge, purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { forgetJobs } from "@/db/summaries/forget";
import { Problem } from "@/lib/problem";
import type { KeepRules } from "@/lib/retention/keep-rules";
import { addCounts, type Progress } from "@/lib/retention/purge";
import { type Batch, bytesIn, rowsIn } from "@/services/purge/archive/manifest";
import { appendBatch } from "@/services/purge/archive/write-archive";
import { batchesAtOnce, currentPace, type Pace } from "./pace";

export interface PlannedBatch extends Pick<Batch, "span" | "hours" | "jobsDone"> {
  take(tx: Transaction, pins: KeepRules["pins"]): Promise<{ taken: TakenRows[]; skippedJobs: Batch["skippedJobs"] }>;
}

/** One process's turn at a purge. */
export class PurgeRun {
  private lastRecordedAt = Date.now();
  private readonly unrecorded: PlannedBatch[] = [];
  /** Each change to the purge's row builds on the one before. */
  private readonly changingRow = new Mutex();

  constructor(
    public purge: Purge,
    readonly target: Target,
    readonly pace: Pace,
    private readonly signal: AbortSignal,
  ) {}

  get shouldStop(): boolean {
    return this.purge.cancelRequested || this.signal.aborted;
  }

  /**
   * A batch is announced in our database and deleted in the source while the one before may still be under way. After
   * that one it is synced to the archive, committed and recorded. So after a kill anywhere the archive has every row
   * that the source has lost, and only its last batch is in doubt.
   */
  async runBatches(batches: AsyncIterable<PlannedBatch>): Promise<void> {
    const turns: Promise<void>[] = [];
    try {
      for await (const batch of batches) {
        const [pace, pins] = await Promise.all([currentPace(this.pace), this.announce(batch)]);
        if (this.shouldStop) break;
        const turn = this.runBatch(batch, pins, pace, turns.at(-1));
        // Its failure is raised when its time comes.
        turn.catch(() => {});
        turns.push(turn);
        while (turns.length >= batchesAtOnce(this.target, pace)) await turns.shift();
        if (this.shouldStop) break;
      }
      await Promise.all(turns);
    } finally {
      await Promise.allSettled(turns);
    }
  }

  /** A pin waits for the same row, so it is either read here or refused as too late. */
  private announce(batch: PlannedBatch): Promise<KeepRules["pins"]> {
    const { span } = batch;
    return this.changeRow(async (tx) => {
      this.unrecorded.push(batch);
      // The summaries go now as well as after, so that a kill right after the source's commit leaves none that is wrong.
      this.purge = await advance(tx, this.purge, span, { inFlight: spanOfAll(this.unrecorded) });
      return span ? readPinsByJob(tx, this.target, span.stream) : new Map();
    });
  }

  private async runBatch(
    { take, ...heading }: PlannedBatch,
    pins: KeepRules["pins"],
    pace: Pace,
    before?: Promise<void>,
  ): Promise<void> {
    const startedAt = Date.now();
    const batch = await changeTarget(this.target, async (tx) => {
      const { taken, skippedJobs } = await take(tx, pins);
      await before;
      await excludeOthers(tx, this.target);
      const entry = { number: this.purge.progress.batches + 1, ...heading, skippedJobs };
      const withRows = taken.filter(({ rows }) => rows > 0);
      return withRows.length > 0 ? appendBatch(this.purge.id, entry, withRows) : { ...entry, files: [] };
    });
    await this.record(batch);

    const restMs = pace.restMs(Date.now() - startedAt);
    if (restMs > 0) await sleep(restMs, undefined, { signal: this.signal }).catch(() => {});
  }

  private record(batch: Batch): Promise<void> {
    return this.changeRow(async (tx) => {
      const workedMs = Date.now() - this.lastRecordedAt;
      this.lastRecordedAt += workedMs;
      this.unrecorded.shift();
      this.purge = await recordBatch(tx, this.purge, batch, { workedMs, inFlight: spanOfAll(this.unrecorded) });
    });
  }

  private async changeRow<Result>(change: (tx: Transaction) => Promise<Result>): Promise<Result> {
    await this.changingRow.acquire();
    return store()
      .transaction(change)
      .finally(() => this.changingRow.release());
  }
}

/** Batches that are under way together are of one stream. */
function spanOfAll(batches: PlannedBatch[]): Batch["span"] {
  const spans = batches.flatMap(({ span }) => span ?? []);
  const [fromId, toId] = [Math.min(...spans.map((span) => span.fromId)), Math.max(...spans.map((span) => span.toId))];
  return spans[0] ? { stream: spans[0].stream, fromId, toId } : null;
}

export function recordBatch(
  tx: Transaction,
  purge: Purge,
  batch: Batch,
  { workedMs = 0, inFlight = null }: { workedMs?: number; inFlight?: Batch["span"] } = {},
): Promise<Purge> {
  const before = purge.progress;
  const progress: Progress = {
    batches: batch.files.length > 0 ? batch.number : before.batches,
    jobsDone: batch.jobsDone,
    deleted: addCounts(before.deleted, rowsIn([batch])),
    swept: addCounts(before.swept, batch.hours ? rowsIn([batch]) : {}),
    skippedJobs: addCounts(before.skippedJobs, batch.skippedJobs),
    archiveBytes: before.archiveBytes + bytesIn([batch]),
    workedMs: before.workedMs + workedMs,
  };
  return advance(tx, purge, batch.span, { progress, hasArchive: progress.batches > 0, inFlight, error: null });
}

/** Fails if another process has gone on with the purge, as can happen when this one stalls for longer than its lease. */
async function advance(tx: Transaction, purge: Purge, span: Batch["span"], changes: Partial<Purge>): Promise<Purge> {
  const isAsWeLeftIt = sql`${purges.progress} = ${JSON.stringify(purge.progress)}::text::jsonb`;
  const [advanced] = await tx
    .update(purges)
    .set(changes)
    .where(and(eq(purges.id, purge.id), eq(purges.status, "running"), isAsWeLeftIt))
    .returning({ sourceId: purges.sourceId, cancelRequested: purges.cancelRequested });
  if (!advanced) throw new Problem("unavailable", "Another process has taken over the purge.");
  if (span && advanced.sourceId !== null) await forgetJobs(tx, advanced.sourceId, span.stream, span);
  // A source that is removed meanwhile must lose no more rows.
  return { ...purge, ...changes, ...advanced, cancelRequested: advanced.cancelRequested || advanced.sourceId === null };
}
