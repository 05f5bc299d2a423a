import { DAY, HOUR } from "@/lib/time/duration";

const BUSIEST_AT = 14 * HOUR;
const DAILY_SWING = 0.8;
const WEEKLY_SWING = 0.6;
const WEEKEND_SHARE = 0.35;
const TURN = 2 * Math.PI;

export function isWeekend(time: number): boolean {
  return new Date(time).getUTCDay() % 6 === 0;
}

/** Days since the epoch, with busy hours counting for more than quiet ones. It never goes back. */
function workingDays(time: number): number {
  const days = (time - BUSIEST_AT) / DAY;
  return days + (DAILY_SWING * Math.sin(TURN * days)) / TURN;
}

/** The traffic between two moments, in average hours. */
export function busyHours(from: number, to: number): number {
  return 24 * (workingDays(to) - workingDays(from)) * (isWeekend(to) ? WEEKEND_SHARE : 1);
}

/** Like `workingDays`, with the middle of the week counting for more than its ends. The epoch fell on a Thursday. */
export function editingDays(time: number): number {
  const weeks = (workingDays(time) + 1) / 7;
  return 7 * (weeks + (WEEKLY_SWING * Math.sin(TURN * weeks)) / TURN);
}
