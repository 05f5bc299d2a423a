import type { Sample } from "@/lib/outliers/sample";
import { SECOND } from "@/lib/time/duration";

const SUMS = [
  "seconds",
  "read",
  "copied",
  "failed",
  "skipped",
  "deleted",
  "imagesRead",
  "imagesCopied",
  "fieldHistory",
  "snapshots",
  "growth",
] as const;

/** What `figuresOf` needs of TABLE_SUMMARY. */
export const FIGURE_MEASURES = [
  ...SUMS,
  "runs",
  "timedRuns",
  "ratedRecords",
  "ratedSeconds",
  "largestSize",
  "lagSeconds",
  "laggedRuns",
] as const;

export type FigureMeasure = (typeof FIGURE_MEASURES)[number];

type Measures = Partial<Record<FigureMeasure, number | null>>;

/** Some copies of one table, added up. */
export interface TableFigures extends Record<(typeof SUMS)[number], number | null> {
  runs: number;
  /** Weighted by time, so a long copy counts for more than a short one. */
  perMinute: number | null;
  averageSeconds: number | null;
  averageLagSeconds: number | null;
  largestSize: number | null;
}

export function figuresOf(measures: Measures = {}): TableFigures {
  return {
    read: measures.read ?? null,
    copied: measures.copied ?? null,
    failed: measures.failed ?? null,
    skipped: measures.skipped ?? null,
    deleted: measures.deleted ?? null,
    imagesRead: measures.imagesRead ?? null,
    imagesCopied: measures.imagesCopied ?? null,
    fieldHistory: measures.fieldHistory ?? null,
    snapshots: measures.snapshots ?? null,
    growth: measures.growth ?? null,
    seconds: measures.seconds ?? null,
    runs: measures.runs ?? 0,
    perMinute: ratio(measures.ratedRecords, (measures.ratedSeconds ?? 0) / 60),
    averageSeconds: ratio(measures.seconds, measures.timedRuns),
    averageLagSeconds: ratio(measures.lagSeconds, measures.laggedRuns),
    largestSize: measures.largestSize ?? null,
  };
}

function ratio(amount: number | null | undefined, divisor: number | null | undefined): number | null {
  return amount != null && divisor ? amount / divisor : null;
}

type Judged = Pick<TableFigures, "runs" | "read" | "deleted" | "averageSeconds" | "perMinute">;

export function toSample({ runs, read, deleted, averageSeconds, perMinute }: Judged, time: number): Sample {
  const durationMs = averageSeconds === null ? null : averageSeconds * runs * SECOND;
  return { time, runs, read, deleted, durationMs, rate: perMinute };
}
