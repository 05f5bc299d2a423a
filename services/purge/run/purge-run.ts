import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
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
import type { Pace } from "./pace";

export interface PlannedBatch extends Pick<Batch, "span" | "hours" | "jobsDone"> {
  take(tx: Transaction, pins: KeepRules["pins"]): Promise<{ taken: TakenRows[]; skippedJobs: Batch["skippedJobs"] }>;
}

/** One process's turn at a purge. */
export class PurgeRun {
  private lastRecordedAt = Date.now();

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
   * Batches are announced in our database and deleted in the source, side by side. Then, one after the other, each is
   * synced to the archive, committed and recorded. So after a kill anywhere the archive has every row that the source
   * has lost, and only its last batch is in doubt.
   */
  async runBatches(batches: PlannedBatch[]): Promise<void> {
    const [first, last] = [batches[0]?.span, batches.at(-1)?.span];
    const pins = await this.announce(first && last ? { ...first, toId: last.toId } : null);
    if (this.shouldStop) return;

    const startedAt = Date.now();
    const turns: Promise<void>[] = [];
    for (const batch of batches) turns.push(this.runBatch(batch, pins, turns.at(-1)));
    const failure = (await Promise.allSettled(turns)).find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;

    const restMs = this.pace.restMs(Date.now() - startedAt);
    if (restMs > 0) await sleep(restMs, undefined, { signal: this.signal }).catch(() => {});
  }

  private async runBatch(
    { take, ...heading }: PlannedBatch,
    pins: KeepRules["pins"],
    before?: Promise<void>,
  ): Promise<void> {
    const batch = await changeTarget(this.target, async (tx) => {
      const { taken, skippedJobs } = await take(tx, pins);
      await before;
      await excludeOthers(tx, this.target);
      const entry = { number: this.purge.progress.batches + 1, ...heading, skippedJobs };
      const withRows = taken.filter(({ rows }) => rows > 0);
      return withRows.length > 0 ? appendBatch(this.purge.id, entry, withRows) : { ...entry, files: [] };
    });
    const workedMs = Date.now() - this.lastRecordedAt;
    this.lastRecordedAt += workedMs;
    this.purge = await recordBatch(this.purge, batch, workedMs);
  }

  /** A pin waits for the same row, so it is either read here or refused as too late. */
  private announce(span: Batch["span"]): Promise<KeepRules["pins"]> {
    return store().transaction(async (tx) => {
      // The summaries go now as well as after, so that a kill right after the source's commit leaves none that is wrong.
      this.purge = await advance(tx, this.purge, span, { inFlight: span });
      return span ? readPinsByJob(tx, this.target, span.stream) : new Map();
    });
  }
}

export function recordBatch(purge: Purge, batch: Batch, workedMs = 0): Promise<Purge> {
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
  const hasFollower = purge.inFlight && batch.span && purge.inFlight.toId > batch.span.toId;
  const changes = {
    progress,
    hasArchive: progress.batches > 0,
    inFlight: hasFollower ? purge.inFlight : null,
    error: null,
  };
  return store().transaction((tx) => advance(tx, purge, batch.span, changes));
}

/** Fails if another process has gone on with the purge, as can happen when this one stalls for longer than its lease. */
async function advance(tx: Transaction, purge: Purge, span: Batch["span"], changes: Partial<Purge>): Promise<Purge> {
  const isAsWeLeftIt = sql`${purges.progress} = ${JSON.stringify(purge.progress)}::text::jsonb`;
  const [advanced] = await tx
    .update(purges)
    .set(changes)
    .where(and(eq(purges.id, purge.id), eq(purges.status, "running"), isAsWeLeftIt))
    .returning();
  if (!advanced) throw new Problem("unavailable", "Another process has taken over the purge.");
  if (span && advanced.sourceId !== null) await forgetJobs(tx, advanced.sourceId, span.stream, span);
  // A source that is removed meanwhile must lose no more rows.
  return { ...advanced, cancelRequested: advanced.cancelRequested || advanced.sourceId === null };
}
