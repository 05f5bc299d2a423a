import { SECOND } from "@/lib/time/duration";
import { type Plan, type Progress, totalOf, type UndoProgress } from "./purge";

interface Work {
  plan: Pick<Plan, "rows">;
  progress: Progress;
  error: string | null;
  undoProgress: UndoProgress | null;
  undoError: string | null;
}

interface Advance {
  done: number;
  total: number;
  /** Null until there is something to go by. */
  pace: { perSecond: number; leftMs: number } | null;
  waitingFor: string | null;
}

export function isRunning({ status, undoStatus }: { status: string; undoStatus: string | null }): boolean {
  return status === "running" || undoStatus === "running";
}

/** How far a running purge has come, in rows, or its undo once that has begun. */
export function advanceOf({ plan, progress, error, undoProgress, undoError }: Work): Advance {
  const deleted = totalOf(progress.deleted);
  if (undoProgress) return { ...measure(undoProgress.checked, deleted, undoProgress.workedMs), waitingFor: undoError };
  return { ...measure(deleted, totalOf(plan.rows), progress.workedMs), waitingFor: error };
}

function measure(done: number, expected: number, workedMs: number): Omit<Advance, "waitingFor"> {
  const total = Math.max(done, expected);
  if (done === 0 || workedMs === 0) return { done, total, pace: null };
  const leftMs = Math.ceil(((total - done) * workedMs) / done / SECOND) * SECOND;
  return { done, total, pace: { perSecond: Math.round((done / workedMs) * SECOND), leftMs } };
}
