import { DAY, MINUTE } from "@/lib/time/duration";
import { fromZoneClock } from "@/lib/time/format-time";

/** An invented scheduler: the minutes of the day at which it fires, on which days (0 is Sunday). */
export type Schedule = { minutes: number[]; days: number[] };

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
export const WEEKDAYS = [1, 2, 3, 4, 5];

export function every(minutes: number, { from = 0, to = 24, days = EVERY_DAY } = {}): Schedule {
  const count = Math.ceil(((to - from) * 60) / minutes);
  return { minutes: Array.from({ length: count }, (_, index) => from * 60 + index * minutes), days };
}

export function at(hours: number[], days = EVERY_DAY): Schedule {
  return { minutes: hours.map((hour) => hour * 60), days };
}

/** The instants in [from, to) at which the schedule fires on the clocks of a zone. */
export function firings(schedule: Schedule, zone: string, from: number, to: number): number[] {
  const times = new Set<number>();
  for (let midnight = from - (from % DAY) - DAY; midnight < to + DAY; midnight += DAY) {
    if (!schedule.days.includes(new Date(midnight).getUTCDay())) continue;
    const opening = fromZoneClock(midnight, zone);
    const clocksChange = fromZoneClock(midnight + DAY, zone) - opening !== DAY;
    for (const minute of schedule.minutes) {
      times.add(clocksChange ? fromZoneClock(midnight + minute * MINUTE, zone) : opening + minute * MINUTE);
    }
  }
  return [...times].filter((time) => time >= from && time < to).sort((a, b) => a - b);
}
