import { afterWallTime, WEEK, wallTime, within } from "./clock";

/** Starts at fixed times of the week, in ascending order, on the clock of a zone. */
export type Timetable = { zone: string; slots: number[]; tolerance: number };

/** Starts a fixed time after the previous start, whatever the clock says. */
type Interval = { every: number; tolerance: number };

/** A rule for when the next start is due. A start within `tolerance` of its due time is that run, not an extra one. */
export type Beat = Timetable | Interval;

export function dueAfter(beat: Beat, start: number): number {
  if ("every" in beat) return start + beat.every;
  const position = within(WEEK, wallTime(beat.zone, start) + beat.tolerance);
  const slot = firstAbove(beat.slots, position) ?? WEEK + (beat.slots[0] ?? position);
  return afterWallTime(beat.zone, start, slot - position + beat.tolerance);
}

/** When the run is due that follows `skips` skipped ones. */
export function dueAfterSkips(beat: Beat, start: number, skips: number): number {
  const due = dueAfter(beat, start);
  return skips === 0 ? due : dueAfterSkips(beat, due, skips - 1);
}

export function firstAbove(ascending: ArrayLike<number>, limit: number): number | undefined {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? limit) > limit) high = middle;
    else low = middle + 1;
  }
  return ascending[low];
}
