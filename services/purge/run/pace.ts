import { sumBy } from "es-toolkit/math";
import type { Family, Target } from "@/db/purge/target";
import { store } from "@/db/store";
import { isCrowded } from "@/services/background/crowd-task";

export interface Pace {
  /** About how much CSV a batch makes. */
  batchBytes: number;
  /** While one batch is compressed and synced, the database can be working on the next. */
  overlaps?: boolean;
  /** The pause after a batch that took so long. */
  restMs(batchMs: number): number;
  /** What it slows to while many people are waiting for pages. */
  inCrowd?: Omit<Pace, "batchBytes">;
}

export const FULL_PACE: Pace = {
  batchBytes: 2_500_000,
  overlaps: true,
  restMs: () => 0,
  inCrowd: { restMs: (batchMs) => 2 * batchMs },
};

/** Works a fifth of the time at most. */
export const GENTLE_PACE: Pace = { batchBytes: 400_000, restMs: (batchMs) => Math.max(200, 4 * batchMs) };

export async function currentPace(pace: Pace): Promise<Pace> {
  return pace.inCrowd && (await isCrowded()) ? { batchBytes: pace.batchBytes, ...pace.inCrowd } : pace;
}

const UNINDEXED_BATCH_FACTOR = 3;
const ROWS_SCANNED_PER_BATCH = 1_000_000;

/**
 * Two work on the purge's two connections, and a third is ready for the one that comes free. On an embedded database or
 * on our own, waiting batches could hold the last connection while the first needs it to be recorded.
 */
export function batchesAtOnce({ db }: Target, { overlaps }: Pace): number {
  return overlaps && db.$client.options.max > 1 && db !== store() ? 3 : 1;
}

/** Where no index finds a job's rows, every batch scans for them, and a foreign key scans again for every job. */
export function limitsOf({ log, jobs, tables }: Family, { batchBytes }: Pace): { bytes: number; jobs: number } {
  if (log.childrenIndexed) return { bytes: batchBytes, jobs: Infinity };
  const checked = tables.filter((table) => jobs.referencedBy.some((key) => key.from === table.oid));
  const rowsScannedPerJob = sumBy(checked, (table) => table.estimatedRows);
  return { bytes: batchBytes * UNINDEXED_BATCH_FACTOR, jobs: ROWS_SCANNED_PER_BATCH / rowsScannedPerJob };
}
