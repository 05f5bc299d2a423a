import { dayOf, firstDayOfMonth, monthOf, startOfDay } from "./calendar";
import { DAY, HOUR, MINUTE } from "./duration";
import { toZoneClock } from "./format-time";

export interface Period {
  from: Date;
  to: Date;
}

/** Periods that tile a range. The first and last are cut to it, so each one's bounds list exactly its jobs. */
export interface Buckets {
  /** What the edges between them fall on. */
  unit: "clock" | "day" | "month";
  periods: Period[];
}

const MONTH = 30.44 * DAY;
const DEFAULT_MOST = 130;
/** 1 January 1970 was a Thursday, and weeks start on Monday. */
const FIRST_MONDAY = 4;

const STEPS = [
  ...[1, 5, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 3, 6].map((hours) => hours * HOUR),
  ...[1, 7].map((days) => days * DAY),
  ...[1, 3, 12, 120].map((months) => months * MONTH),
];

/** The finest round step that gives about `most` buckets or fewer, with days as the zone has them. */
export function makeBuckets({ from, to }: Period, timeZone: string, most = DEFAULT_MOST): Buckets {
  const length = to.getTime() - from.getTime();
  const step = STEPS.find((size) => length / size <= most) ?? 1200 * MONTH;
  const { unit, edge } = grid(from, step, timeZone);

  const periods: Period[] = [];
  for (let start = from; ; ) {
    const end = edge(periods.length + 1);
    if (end >= to) return { unit, periods: [...periods, { from: start, to }] };
    periods.push({ from: start, to: end });
    start = end;
  }
}

/** Edge 0 is the last round instant at or before `from`. */
function grid(from: Date, step: number, timeZone: string): { unit: Buckets["unit"]; edge: (index: number) => Date } {
  if (step < DAY) {
    const first = roundDown(from.getTime(), step, from.getTime() - toZoneClock(from.getTime(), timeZone));
    return { unit: "clock", edge: (index) => new Date(first + index * step) };
  }
  if (step < MONTH) {
    const days = step / DAY;
    const first = roundDown(dayOf(from, timeZone), days, FIRST_MONDAY);
    return { unit: "day", edge: (index) => startOfDay(first + index * days, timeZone) };
  }
  const months = Math.round(step / MONTH);
  const first = roundDown(monthOf(dayOf(from, timeZone)), months, 0);
  return { unit: "month", edge: (index) => startOfDay(firstDayOfMonth(first + index * months), timeZone) };
}

function roundDown(value: number, step: number, origin: number): number {
  return origin + Math.floor((value - origin) / step) * step;
}
