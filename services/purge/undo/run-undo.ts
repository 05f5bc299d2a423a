import { and, eq } from "drizzle-orm";
import { afterLastChange } from "@/db/purge/transaction";
import { findPurge } from "@/db/queries/retention/purges";
import { type Purge, purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { forgetJobs } from "@/db/summaries/forget";
import { BACKGROUND } from "@/lib/access";
import { addCounts, NO_UNDO_PROGRESS, totalOf, type UndoProgress } from "@/lib/retention/purge";
import { type Batch, rowsIn } from "@/services/purge/archive/manifest";
import { readRows, verifyArchive } from "@/services/purge/archive/read-archive";
import { audit } from "@/services/verb";
import { openUndo } from "./open-undo";
import { type Restored, restoreJobs, SweepRestorer } from "./restore-batches";

const MOST_BLOCKED_JOBS_NAMED = 20;

/** Puts back what is missing, so after a kill it simply starts again. The caller holds the source's lease. */
export async function runUndo(purge: Purge, signal: AbortSignal): Promise<void> {
  const { target, folder, manifest } = await openUndo(purge);
  await afterLastChange(target, async () => {});
  await verifyArchive(folder, manifest);

  const startedAt = Date.now();
  const sweeps = new SweepRestorer(target, manifest.batches);
  let progress = NO_UNDO_PROGRESS;
  for (const batch of manifest.batches) {
    if (signal.aborted) return;
    const files = await Promise.all(batch.files.map((file) => readRows(folder, file, target)));
    const [first] = files;
    // Before as well as after, so that a kill right after the source's commit leaves no summary that is wrong.
    await note(purge, target.source.id, batch, progress);
    const outcome = await (first && batch.hours ? sweeps.restore(first, batch.hours) : restoreJobs(target, files));
    progress = { ...withBatch(progress, batch, outcome), workedMs: Date.now() - startedAt };
    await note(purge, target.source.id, batch, progress);
  }
  await endUndo(purge.id, null);
}

export async function endUndo(id: string, undoError: string | null): Promise<void> {
  const { undoneBy, sourceName, undoProgress } = await findPurge(BACKGROUND, id);
  const undoStatus = undoError ? "failed" : "done";
  await store().transaction(async (tx) => {
    const ended = await tx
      .update(purges)
      .set({ undoStatus, undoError, undoneAt: new Date() })
      .where(and(eq(purges.id, id), eq(purges.undoStatus, "running")));
    const entry = { subject: sourceName, details: { id, rows: undoProgress?.restored } };
    if (ended.count > 0) await audit(tx, { name: undoneBy ?? BACKGROUND.name }, `purge.undo-${undoStatus}`, entry);
  });
}

function withBatch(progress: UndoProgress, batch: Batch, outcome: Restored): UndoProgress {
  return {
    ...progress,
    checked: progress.checked + totalOf(rowsIn([batch])),
    restored: addCounts(progress.restored, outcome.restored),
    blockedRows: progress.blockedRows + outcome.blockedRows,
    blockedJobs: [...progress.blockedJobs, ...outcome.blockedJobs].slice(0, MOST_BLOCKED_JOBS_NAMED),
  };
}

function note({ id }: Purge, sourceId: number, { span }: Batch, undoProgress: UndoProgress): Promise<void> {
  return store().transaction(async (tx) => {
    await tx.update(purges).set({ undoProgress, undoError: null }).where(eq(purges.id, id));
    if (span) await forgetJobs(tx, sourceId, span.stream, span);
  });
}
