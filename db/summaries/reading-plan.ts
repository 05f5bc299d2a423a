import { type IdSpan, mergeSpans } from "@/lib/jobs/id-spans";
import type { Buckets } from "@/lib/time/buckets";
import { type Day, dayOf, firstDayOfMonth, startOfDay } from "@/lib/time/calendar";
import type { TimeRange } from "@/lib/time/time-range";
import type { Coverage } from "./coverage";

/** From one day up to, but not including, another. */
export type DayRange = [from: Day, to: Day];

/** How a range divides between stored totals and the source. */
export interface ReadingPlan {
  /** The first days of months whose rolled-up totals serve. */
  months: Day[];
  /** The whole days outside those months. */
  days: DayRange[];
  /** The time that the stored totals answer for, if any. */
  stored: TimeRange | null;
  /** Indexed jobs that may lie in the range but outside the stored time. */
  edges: IdSpan[];
}

const FIRST_DAY = -(2 ** 31) + 1;
const LAST_DAY = 2 ** 31 - 1;

export function planReading(
  coverage: Coverage,
  range: TimeRange,
  unit: Buckets["unit"],
  timeZone: string,
): ReadingPlan {
  const first = range.from ? dayOf(new Date(range.from.getTime() - 1), timeZone) + 1 : FIRST_DAY;
  const end = range.to ? dayOf(range.to, timeZone) : LAST_DAY;
  if (!coverage.index || unit === "clock" || first >= end) {
    return { months: [], days: [], stored: null, edges: spansDuring(coverage, [range]) };
  }

  const stored = { from: range.from && startOfDay(first, timeZone), to: range.to && startOfDay(end, timeZone) };
  const ragged = [
    { from: range.from, to: stored.from },
    { from: stored.to, to: range.to },
  ].filter(({ from, to }) => from && to && from < to);
  const rolled = unit === "month" ? coverage.index.rolledMonths : [];
  return { ...splitByMonths([first, end], rolled), stored, edges: spansDuring(coverage, ragged) };
}

function splitByMonths([first, end]: DayRange, rolledMonths: number[]): Pick<ReadingPlan, "months" | "days"> {
  const months: Day[] = [];
  const days: DayRange[] = [];
  let next = first;
  for (const month of rolledMonths.toSorted((a, b) => a - b)) {
    const [from, to] = [firstDayOfMonth(month), firstDayOfMonth(month + 1)];
    if (from < first || to > end) continue;
    if (next < from) days.push([next, from]);
    months.push(from);
    next = to;
  }
  return { months, days: next < end ? [...days, [next, end]] : days };
}

/** The indexed blocks that have jobs in any of the ranges. */
export function spansDuring({ blocks }: Coverage, ranges: TimeRange[]): IdSpan[] {
  const overlapping = blocks.filter(({ firstAt, lastAt }) =>
    ranges.some(({ from, to }) => (!from || (lastAt && lastAt >= from)) && (!to || (firstAt && firstAt < to))),
  );
  return mergeSpans(overlapping);
}
