import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { findPurge } from "@/db/queries/retention/purges";
import { type Purge, purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { isRunning } from "@/lib/retention/advance";
import { withCollectedRows } from "@/services/collection/write-lease";
import { noteScheduledOutcome } from "@/services/retention/scheduled-outcome";
import { explainFailure } from "./failure";
import { sourceOf } from "./open-planned";
import type { Pace } from "./run/pace";
import { endPurge, runPurge } from "./run/run-purge";
import { endUndo, runUndo } from "./undo/run-undo";

/** The pauses between attempts that get nowhere. */
const RETRY_MS = [100, 200, 400, 800, 1600, 3200, 6400, 10_000];

/** Held by the one process that works on a source's purge or undo. */
export function purgeLeaseOf(sourceId: number | null): string {
  return `purge:${sourceId}`;
}

/**
 * Works on a purge or its undo until it ends or the signal aborts. A purge whose source stays out of reach is left
 * running, with the reason, to be taken up again. The caller holds the source's lease.
 */
export async function carryOn(id: string, signal: AbortSignal, pace?: Pace): Promise<void> {
  let failures = 0;
  while (!signal.aborted) {
    const purge = await findPurge(BACKGROUND, id);
    if (!isRunning(purge)) return;
    try {
      await attempt(purge, signal, pace);
    } catch (error) {
      if (signal.aborted) return;
      const { message, isPassing } = explainFailure(error);
      if (hasAdvanced(purge, await findPurge(BACKGROUND, id))) failures = 0;
      const pause = RETRY_MS[failures];
      failures += 1;

      if (!isPassing) return giveUp(purge, message);
      await noteWaiting(purge, message);
      if (pause === undefined) return leaveForLater(purge, message);
      await sleep(pause, undefined, { signal }).catch(() => {});
    }
  }
}

async function attempt(purge: Purge, stop: AbortSignal, pace: Pace | undefined): Promise<void> {
  const work = (signal: AbortSignal): Promise<void> =>
    purge.status === "running" ? runPurge(purge, signal, pace) : runUndo(purge, signal);
  const source = await sourceOf(purge);
  return source.kind === "copystorm" ? work(stop) : withCollectedRows(source, stop, work);
}

function hasAdvanced(before: Purge, after: Purge): boolean {
  const checked = ({ undoProgress }: Purge): number => undoProgress?.checked ?? 0;
  return after.progress.workedMs > before.progress.workedMs || checked(after) > checked(before);
}

function giveUp({ id, status }: Purge, message: string): Promise<void> {
  return status === "running" ? endPurge(id, "failed", message) : endUndo(id, message);
}

async function noteWaiting({ id, status }: Purge, message: string): Promise<void> {
  await store()
    .update(purges)
    .set(status === "running" ? { error: message } : { undoError: message })
    .where(eq(purges.id, id));
}

/** An undo is simply started again by hand, so it doesn't wait. */
async function leaveForLater(purge: Purge, message: string): Promise<void> {
  if (purge.status !== "running") await endUndo(purge.id, message);
  else if (purge.scheduled) await noteScheduledOutcome(store(), purge.sourceId, message);
}
