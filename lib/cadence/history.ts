import { median, quantile } from "@/lib/statistics";
import { HOUR, MINUTE } from "@/lib/time/duration";

const MAX_TOLERANCE = 3 * HOUR;

/** Start times in ascending order, with the measures that every step of learning needs. */
export type History = {
  starts: readonly number[];
  first: number;
  last: number;
  /** `gaps[i]` follows `starts[i]`. */
  gaps: number[];
  usualGap: number;
  /** How far a start may stray from its time before it could as well be its neighbour. */
  tolerance: number;
};

export function historyOf(starts: readonly number[]): History {
  const gaps = starts.slice(1).map((start, index) => start - (starts[index] ?? start));
  const shortGap = Math.max(quantile(gaps, 0.3) ?? 0, MINUTE);
  return {
    starts,
    first: starts[0] ?? 0,
    last: starts.at(-1) ?? 0,
    gaps,
    usualGap: Math.max(median(gaps) ?? 0, MINUTE),
    tolerance: Math.min(shortGap / 2, MAX_TOLERANCE),
  };
}

export function spanOf(history: History): number {
  return history.last - history.first;
}

/** The newest starts: those within `span` of the last one, and at least `count` of them. */
export function newest(starts: readonly number[], span: number, count: number): readonly number[] {
  const from = (starts.at(-1) ?? 0) - span;
  const firstInSpan = starts.findIndex((start) => start >= from);
  return starts.slice(Math.max(0, Math.min(firstInSpan, starts.length - count)));
}
