import { DAY } from "@/lib/time/duration";
import { toZoneClock } from "@/lib/time/format-time";

export const WEEK = 7 * DAY;
const FIRST_MONDAY = 4 * DAY;

/** One zone for each widespread set of daylight-saving dates. A scheduler's own zone is not in the logs. */
const DAYLIGHT_SAVING_RULES = [
  "UTC",
  "America/New_York",
  "Europe/London",
  "Australia/Sydney",
  "Pacific/Auckland",
  "America/Santiago",
  "Asia/Jerusalem",
];

/** Asking Intl costs more than all the rest of learning, and its answer for a day never changes. */
const midnightOffsets = new Map<string, Map<number, number>>();

function offsetAtMidnight(zone: string, day: number): number {
  const known = midnightOffsets.get(zone) ?? new Map<number, number>();
  let offset = known.get(day);
  if (offset === undefined) {
    offset = toZoneClock(day * DAY, zone) - day * DAY;
    midnightOffsets.set(zone, known.set(day, offset));
  }
  return offset;
}

/** What a clock in the zone shows, counted from a Monday's midnight so that `% WEEK` is the time of the week. */
export function wallTime(zone: string, instant: number): number {
  if (zone === "UTC") return instant - FIRST_MONDAY;
  const day = Math.floor(instant / DAY);
  const offset = offsetAtMidnight(zone, day);
  const changesToday = offset !== offsetAtMidnight(zone, day + 1);
  return (changesToday ? toZoneClock(instant, zone) : instant + offset) - FIRST_MONDAY;
}

/** The instant at which the zone's clocks have moved on by `wait`, which is an hour more or less when they change. */
export function afterWallTime(zone: string, instant: number, wait: number): number {
  const clockChange = wallTime(zone, instant + wait) - wallTime(zone, instant) - wait;
  return instant + (wait > clockChange ? wait - clockChange : wait);
}

/** Zones whose clocks behave differently between two instants, the likeliest first. */
export function distinctClocks(likeliest: string, from: number, to: number): string[] {
  const byChanges = new Map<string, string>();
  for (const zone of [likeliest, ...DAYLIGHT_SAVING_RULES]) {
    let changes = "";
    for (let day = Math.floor(from / DAY); day * DAY <= to; day++) {
      if (offsetAtMidnight(zone, day) !== offsetAtMidnight(zone, day + 1)) changes += ` ${day}`;
    }
    if (!byChanges.has(changes)) byChanges.set(changes, zone);
  }
  return [...byChanges.values()];
}

/** The position within a repeating period, also for times before its origin. */
export function within(period: number, time: number): number {
  return time - Math.floor(time / period) * period;
}
