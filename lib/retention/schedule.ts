import { Cron } from "croner";
import * as z from "zod";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { timeZoneSchema } from "@/lib/time/time-zone";
import { WEEKDAYS } from "./weekdays";

const timeSchema = z.string().regex(/^([01]?\d|2[0-3]):[0-5]\d$/, "must be a time of day such as 03:30");

export const scheduleSchema = z.discriminatedUnion("every", [
  z.object({ every: z.literal("day"), time: timeSchema, timeZone: timeZoneSchema }),
  z.object({ every: z.literal("week"), weekday: z.enum(WEEKDAYS), time: timeSchema, timeZone: timeZoneSchema }),
  z.object({ every: z.literal("cron"), cron: textSchema(200).trim(), timeZone: timeZoneSchema }),
]);

export type Schedule = z.output<typeof scheduleSchema>;

/** The first run after an instant. Refuses an expression that is malformed or never comes round. */
export function nextRun(schedule: Schedule, after: Date): Date {
  const pattern = patternOf(schedule);
  // Croner would also take seconds, and a date.
  if (pattern.split(/\s+/).length !== 5 || pattern.includes(":")) {
    throw new Problem("invalid", "cron: must have five fields (minute, hour, day, month, weekday), as in 30 3 * * 1-5");
  }
  let next: Date | null;
  try {
    next = new Cron(pattern, { timezone: schedule.timeZone }).nextRun(after);
  } catch (error) {
    throw new Problem("invalid", `cron: ${(error as Error).message.replace(/^CronPattern: /, "")}`);
  }
  if (!next) throw new Problem("invalid", "cron: names a day that never comes");
  return next;
}

function patternOf(schedule: Schedule): string {
  if (schedule.every === "cron") return schedule.cron;
  const [hour, minute] = schedule.time.split(":").map(Number);
  return `${minute} ${hour} * * ${schedule.every === "week" ? WEEKDAYS.indexOf(schedule.weekday) : "*"}`;
}

export function describeSchedule(schedule: Schedule): string {
  if (schedule.every === "cron") return `${schedule.cron} (${schedule.timeZone})`;
  return `Every ${schedule.every === "week" ? schedule.weekday : "day"} at ${schedule.time} (${schedule.timeZone})`;
}
