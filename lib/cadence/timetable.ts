import { DAY, HOUR } from "@/lib/time/duration";
import { firstAbove, type Timetable } from "./beat";
import { WEEK, wallTime, within } from "./clock";
import { type History, spanOf } from "./history";

const DAYS = [0, 1, 2, 3, 4, 5, 6];
const SATURDAY = 5 * DAY;
const SATURDAY_NIGHT = 6 * DAY;
const SHORTEST_NIGHT = 6 * HOUR;
const SHORTEST_WEEKEND = 30 * HOUR;

/** With less history than this, some times of the week were seen only once and can't be told from chance. */
export const WEEKLY_NEEDS = 2 * WEEK;

export function weeklyTimetable(history: History, zone: string): Timetable {
  return { zone, slots: usualSlots(history, zone, WEEK), tolerance: history.tolerance };
}

export function dailyTimetable(history: History, zone: string): Timetable {
  const times = usualSlots(history, zone, DAY);
  const slots = DAYS.flatMap((day) => times.map((time) => day * DAY + time));
  const isDayOff = spanOf(history) < WEEKLY_NEEDS ? guessWeekend(history, zone) : () => false;
  return { zone, slots: slots.filter((slot) => !isDayOff(slot)), tolerance: history.tolerance };
}

/**
 * Walks through one day or week, asking at each step when the next start came in most of them.
 * Skipped runs, outages and manual runs are outvoted.
 */
function usualSlots({ starts, tolerance }: History, zone: string, period: number): number[] {
  const walls = Float64Array.from(starts.map((start) => wallTime(zone, start))).sort();
  const earliest = (walls[0] ?? 0) - 2 * tolerance;

  function waitsFrom(from: number): number[] {
    const waits: number[] = [];
    for (let time = earliest + within(period, from - earliest); ; time += period) {
      const next = firstAbove(walls, time);
      if (next === undefined) return waits.sort((a, b) => a - b);
      if (next - time <= period) waits.push(next - time);
    }
  }

  function slotAfter(slot: number): number {
    for (let from = slot + tolerance; from < slot + 2 * period; ) {
      const waits = waitsFrom(from);
      const middle = waits[waits.length >>> 1] ?? period;
      const agreeing = waits.filter((wait) => Math.abs(wait - middle) <= tolerance);
      if (agreeing.length > waits.length / 2) return from + (agreeing[agreeing.length >>> 1] ?? middle);
      from += Math.max(waits[0] ?? period, tolerance);
    }
    return Number.POSITIVE_INFINITY;
  }

  // The walk may begin amid the starts of one slot, so its first step only finds its footing.
  const footing = slotAfter(0);
  if (!Number.isFinite(footing)) return [];
  const firstSlot = slotAfter(footing);
  const slots: number[] = [];
  for (let slot = firstSlot; slot < firstSlot + period - tolerance; slot = slotAfter(slot)) {
    slots.push(within(period, slot));
  }
  return slots.sort((a, b) => a - b);
}

/** A young config rests at weekends if it rested on the one it has seen or, having seen none, rests at night. */
function guessWeekend({ starts, gaps, tolerance }: History, zone: string): (slot: number) => boolean {
  const walls = starts.map((start) => within(WEEK, wallTime(zone, start)));
  for (const [index, gap] of gaps.entries()) {
    const restsFrom = (walls[index] ?? 0) + tolerance;
    const isResting = (slot: number): boolean => within(WEEK, slot - restsFrom) < gap - 2 * tolerance;
    if (gap > SHORTEST_WEEKEND && gap < WEEK / 2 && isResting(SATURDAY_NIGHT)) return isResting;
  }
  const restsAtNight = gaps.some((gap) => gap > SHORTEST_NIGHT);
  const ranAtWeekend = walls.some((wall) => wall >= SATURDAY);
  return (slot) => restsAtNight && !ranAtWeekend && slot >= SATURDAY;
}
