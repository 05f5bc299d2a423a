import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { fromZoneClock, toZoneClock, wallClock } from "@/lib/time/format-time";
import type { ChartUnit } from "./chart-data";

const CLOCK_STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 4, 7, 14].map((count) => count * DAY),
];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120];
const MONTH = 30.5 * DAY;
/** Steps are counted from here, so that weeks start on Monday. */
const FIRST_MONDAY = 4 * DAY;
const VALUE_STEPS = 5;

export type TimeTick = { time: number; label: string };

function clockLabel(time: number, step: number, timeZone: string): string {
  const { day, minute, second } = wallClock(time, timeZone);
  if (step >= DAY || second === "00:00:00") return day;
  return step < MINUTE ? second : minute;
}

function clockTicks(from: number, to: number, step: number, timeZone: string): TimeTick[] {
  const ticks = new Map<number, TimeTick>();
  const last = toZoneClock(to, timeZone);
  const first = Math.ceil((toZoneClock(from, timeZone) - FIRST_MONDAY) / step) * step + FIRST_MONDAY;
  for (let clock = first; clock <= last; clock += step) {
    const time = fromZoneClock(clock, timeZone);
    ticks.set(time, { time, label: clockLabel(time, step, timeZone) });
  }
  return [...ticks.values()];
}

function monthTicks(from: number, to: number, step: number, timeZone: string): TimeTick[] {
  const ticks: TimeTick[] = [];
  const { year: firstYear } = wallClock(from, timeZone);
  for (let months = 0; ; months += step) {
    const time = fromZoneClock(Date.UTC(firstYear, months), timeZone);
    if (!(time <= to)) return ticks;
    const { month, year } = wallClock(time, timeZone);
    ticks.push({ time, label: step < 12 ? `${month} ${year}` : String(year) });
  }
}

/** Round times on the zone's clock, about `count` at most. */
export function timeTicks(from: number, to: number, count: number, timeZone: string): TimeTick[] {
  const least = (to - from) / count;
  const clockStep = CLOCK_STEPS.find((step) => step >= least);
  const monthStep = MONTH_STEPS.find((step) => step * MONTH >= least) ?? Math.ceil(least / MONTH / 12) * 12;
  const ticks = clockStep ? clockTicks(from, to, clockStep, timeZone) : monthTicks(from, to, monthStep, timeZone);
  return ticks.filter(({ time }) => time >= from && time <= to);
}

/** The smallest of 1, 2, 5, 10, 20 … that is at least `value`. */
export function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((factor) => factor * power >= value) ?? 10) * power;
}

function valueStep(span: number, unit: ChartUnit): number {
  const least = span / VALUE_STEPS;
  if (unit === "duration" && least >= SECOND) {
    return CLOCK_STEPS.find((step) => step >= least) ?? roundUp(least / DAY) * DAY;
  }
  // Half a record means nothing, unless all the figures are that small.
  return unit !== "percent" && span >= 1 ? Math.max(1, roundUp(least)) : roundUp(least);
}

/** Round values that take in zero and all the figures. Being round, they lose nothing when shortened to `1.5 M`. */
export function valueTicks(figures: number[], unit: ChartUnit): number[] {
  const low = Math.min(0, ...figures);
  const high = Math.max(0, ...figures) || (low === 0 ? 1 : 0);
  const step = valueStep(high - low, unit);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
