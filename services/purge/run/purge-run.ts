import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import type { TakenRows } from "@/db/purge/take-rows";
import type { Target } from "@/db/purge/target";
import { changeTarget } from "@/db/purge/transaction";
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

type Take = (
  tx: Transaction,
  pins: KeepRules["pins"],
) => Promise<{ taken: TakenRows[]; skippedJobs: Batch["skippedJobs"] }>;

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
   * A batch is announced in our database, deleted in the source, synced to the archive, committed, and then recorded.
   * After a kill anywhere between, the archive has every row that the source has lost.
   */
  async runBatch(heading: Pick<Batch, "span" | "hours" | "jobsDone">, take: Take): Promise<void> {
    const pins = await this.announce(heading.span);
    if (this.shouldStop) return;

    const startedAt = Date.now();
    const batch = await changeTarget(this.target, async (tx) => {
      const { taken, skippedJobs } = await take(tx, pins);
      const entry = { number: this.purge.progress.batches + 1, ...heading, skippedJobs };
      const withRows = taken.filter(({ rows }) => rows > 0);
      return withRows.length > 0 ? appendBatch(this.purge.id, entry, withRows) : { ...entry, files: [] };
    });
    const batchMs = Date.now() - startedAt;
    this.purge = await recordBatch(this.purge, batch, Date.now() - this.lastRecordedAt);
    this.lastRecordedAt = Date.now();
    await sleep(this.pace.restMs(batchMs), undefined, { signal: this.signal }).catch(() => {});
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
  const changes = { progress, hasArchive: progress.batches > 0, inFlight: null, error: null };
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
