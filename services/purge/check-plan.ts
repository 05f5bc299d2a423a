import { obstacleToPurge, obstacleToUndo, tablesWithRows } from "@/db/purge/obstacles";
import type { Purge } from "@/db/schema/retention";
import { formatBytes } from "@/lib/format";
import { PREVIEW_LIFETIME_MS, totalOf } from "@/lib/retention/purge";
import { toProblem } from "@/lib/to-problem";
import { freeDiskBytes } from "./archive/folder";
import { openPlanned } from "./open-planned";

export interface Readiness {
  /** Why the plan can't be run now. */
  obstacle: string | null;
  /** What would have to be put right before it could be undone. */
  undoObstacle: string | null;
  freeBytes: number | null;
}

/** Looks at a previewed plan's database and disk as they are now. */
export async function checkPlan(purge: Purge): Promise<Readiness> {
  try {
    const freeBytes = await freeDiskBytes();
    const target = await openPlanned(purge);
    const tables = tablesWithRows(target, purge.plan.rows);
    const obstacle = staleness(purge) ?? (await obstacleToPurge(target, tables)) ?? lackOfRoom(purge, freeBytes);
    return { obstacle, undoObstacle: await obstacleToUndo(target, tables), freeBytes };
  } catch (error) {
    const problem = toProblem(error);
    if (!problem) throw error;
    return { obstacle: problem.message, undoObstacle: null, freeBytes: null };
  }
}

function staleness({ previewedAt }: Purge): string | null {
  if (Date.now() - previewedAt.getTime() < PREVIEW_LIFETIME_MS) return null;
  return "This preview is more than an hour old. Preview the purge again.";
}

function lackOfRoom({ plan }: Purge, freeBytes: number): string | null {
  if (totalOf(plan.rows) === 0 || plan.archiveBytes < freeBytes) return null;
  return `The archive may need ${formatBytes(plan.archiveBytes)}, but the data directory has ${formatBytes(freeBytes)} free. Make room, or start with a longer age.`;
}
