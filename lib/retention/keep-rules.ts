import { DAY, HOUR } from "@/lib/time/duration";

/** Undo holds a job in memory whole, so a larger one could be deleted but never put back. */
const LARGEST_JOB_BYTES = 100_000_000;

/** Correcting a source's time zone moves its start times by up to this much, and a pin must outlast that. */
const ZONE_SHIFT_MS = 26 * HOUR;

/** Why a job that is old enough, or was chosen, stays. */
export const KEEP_REASONS = {
  pinned: "Pinned",
  "no-date": "Has no date",
  active: "Active in the last 24 hours",
  "highest-id": "Has the highest job id",
  newest: "Newest job of its config",
  "newest-clean": "Newest clean job of its config",
  exceptions: "Has exceptions, which are kept longer",
  "later-activity": "Its tables or exceptions are newer than the cut-off",
  "too-large": "Larger than 100 MB, too large to undo",
  changed: "Changed since the preview",
  gone: "Already deleted",
};

export type KeepReason = keyof typeof KEEP_REASONS;

/** A job with its rows in other tables. Times are in milliseconds. */
export interface SurveyedJob {
  id: number;
  startedAt: number | null;
  /** The latest time in the job's own row. Null if it has none. */
  ownActivity: number | null;
  /** The latest time in any of its rows. */
  lastActivity: number | null;
  hasExceptions: boolean;
  /** For each table of its family, in the family's order. */
  rows: number[];
  bytes: number;
}

export interface PinnedJob {
  jobId: number;
  startedAt: Date | null;
}

export interface KeepRules {
  now: number;
  /** Null when jobs were chosen by hand. */
  cutoffs: { clean: number; withExceptions: number } | null;
  /** The jobs that CopyStorm may rely on, by id. */
  anchors: Map<number, KeepReason>;
  pins: Map<number, PinnedJob[]>;
}

/** The one rule that the preview and every batch apply. Null means that the job may go. */
export function reasonToKeep(job: SurveyedJob, { now, cutoffs, anchors, pins }: KeepRules): KeepReason | null {
  if (pins.get(job.id)?.some((pin) => isSameStart(pin, job.startedAt))) return "pinned";
  if (job.ownActivity === null || job.lastActivity === null) return "no-date";
  if (job.lastActivity >= now - DAY) return "active";
  const anchor = anchors.get(job.id);
  if (anchor) return anchor;
  if (cutoffs && job.lastActivity >= cutoffs.clean) return "later-activity";
  if (cutoffs && job.hasExceptions && job.lastActivity >= cutoffs.withExceptions) return "exceptions";
  return job.bytes > LARGEST_JOB_BYTES ? "too-large" : null;
}

/** Whether a pin was made for this job, and not for an earlier one with the same id. In doubt it was. */
export function isSameStart(pin: PinnedJob, startedAt: number | null): boolean {
  if (pin.startedAt === null || startedAt === null) return true;
  return Math.abs(pin.startedAt.getTime() - startedAt) <= ZONE_SHIFT_MS;
}
