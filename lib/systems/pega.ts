import { sumBy } from "es-toolkit/math";
import { formatExact, plural } from "@/lib/format";

export const ARCHIVAL_JOBS = [
  "Archival-CaseCrawler",
  "Archival-CaseCopier",
  "Archival-Indexer",
  "Archival-Purger",
] as const;

export const LOG_CATEGORIES = ["failure", "sample", "completion", "message"] as const;

export type LogCategory = (typeof LOG_CATEGORIES)[number];

/** The values of pyArchiveStatus: the pipeline's three steps first and its failures last. */
export const ARCHIVE_STATUSES = [
  "Archive-Ready",
  "Archived",
  "Pending-Purge",
  "Archive-External",
  "Archive-Shared",
  "Archive-Failed",
  "Indexing-Failed",
] as const;

export type ArchiveStatus = (typeof ARCHIVE_STATUSES)[number];

export const FAILED_STATUSES: readonly string[] = ["Archive-Failed", "Indexing-Failed"] satisfies ArchiveStatus[];

export const DAYS_OF_GROWTH = 3;

/** The rows of pr_metadata by status, at one time. */
export interface Snapshot {
  at: Date;
  counts: Record<string, number>;
}

export interface Pipeline extends Snapshot {
  total: number;
  failed: number;
  /** Set while the backlog is growing. */
  growth: { from: number; to: number } | null;
}

/**
 * The table fills and empties with each cycle of Pega's jobs, so a rise says nothing. A backlog is growing when the
 * lowest total of each day, given oldest first, is above that of the day before.
 */
export function assessPipeline({ at, counts }: Snapshot, dailyLows: number[]): Pipeline {
  const sumOf = (statuses: readonly string[]): number => sumBy(statuses, (status) => counts[status] ?? 0);
  const lows = dailyLows.slice(-DAYS_OF_GROWTH);
  const isGrowing = lows.length === DAYS_OF_GROWTH && lows.every((low, day) => low > (lows[day - 1] ?? -1));
  const growth = isGrowing ? { from: Math.min(...lows), to: Math.max(...lows) } : null;
  return { at, counts, total: sumOf(Object.keys(counts)), failed: sumOf(FAILED_STATUSES), growth };
}

export function describeFailures({ counts }: Snapshot): string {
  const parts = FAILED_STATUSES.flatMap((status) =>
    counts[status] ? `${plural(counts[status], "record")} in ${status}` : [],
  );
  return `pr_metadata holds ${parts.join(" and ")}.`;
}

export function describeGrowth({ from, to }: NonNullable<Pipeline["growth"]>): string {
  return `pr_metadata no longer empties: its daily low has risen from ${formatExact(from)} to ${plural(to, "record")}.`;
}
