import { DAY } from "./duration";
import { fromZoneClock, toZoneClock } from "./format-time";

/** A date with no zone, as days since 1 January 1970. */
export type Day = number;

export function dayOf(instant: Date, timeZone: string): Day {
  return Math.floor(toZoneClock(instant.getTime(), timeZone) / DAY);
}

/** The day's first instant in the zone, which daylight saving can move off midnight. */
export function startOfDay(day: Day, timeZone: string): Date {
  return new Date(fromZoneClock(day * DAY, timeZone));
}

/** Months since January 1970. */
export function monthOf(day: Day): number {
  const date = new Date(day * DAY);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

export function firstDayOfMonth(month: number): Day {
  return Date.UTC(1970, month, 1) / DAY;
}
