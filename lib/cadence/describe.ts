import { Cron } from "croner";
import { median } from "@/lib/statistics";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import type { Timetable } from "./beat";
import { WEEK, wallTime, within } from "./clock";
import type { Cadence } from "./expectation";

const DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MOST_TIMES_LISTED = 3;
const SHORTEST_REST = 3 * HOUR;
const ROUND_TO = 5 * MINUTE;
const ROUND_INTERVALS = [5, 10, 15, 20, 30, 60].map((minutes) => minutes * MINUTE);
const UNITS = [
  { size: 30.4 * DAY, one: "Monthly", many: "months" },
  { size: WEEK, one: "Weekly", many: "weeks" },
  { size: DAY, one: "Daily", many: "days" },
  { size: HOUR, one: "Hourly", many: "hours" },
];

const list = new Intl.ListFormat("en-GB");

/** A cadence in words, with learned times as the clocks of `zone` show them at `now`. */
export function describeCadence(cadence: Cadence, zone: string, now: number): string {
  switch (cadence.kind) {
    case "unknown":
      return "Too little history to know its rhythm";
    case "irregular":
      return "No regular rhythm";
    case "cron":
      return `${new Cron(cadence.cron).describe() ?? cadence.cron} (${cadence.zone})`;
    case "regular": {
      if ("every" in cadence.beat) return describeInterval(cadence.beat.every);
      const words = describeTimetable(cadence.beat, zone, now);
      return words.includes(":") ? `${words} (${zone})` : words;
    }
  }
}

function describeInterval(every: number): string {
  for (const { size, one, many } of UNITS) {
    const count = Math.round(every / size);
    if (Math.abs(every - count * size) < every / 20) return count === 1 ? one : `Every ${count} ${many}`;
  }
  const rounded = ROUND_INTERVALS.find((round) => Math.abs(every - round) < round / 20) ?? every;
  const minutes = Math.round(rounded / MINUTE);
  if (minutes > 180) return `About every ${Math.round(every / HOUR)} hours`;
  return minutes === 1 ? "Every minute" : `Every ${minutes} minutes`;
}

function describeTimetable(timetable: Timetable, zone: string, now: number): string {
  const shift = wallTime(zone, now) - wallTime(timetable.zone, now);
  const slots = timetable.slots.map((slot) => within(WEEK, slot + shift)).sort((a, b) => a - b);
  const gaps = slots.map((slot, index) => (slots[index + 1] ?? WEEK + (slots[0] ?? 0)) - slot);
  const usualGap = median(gaps) ?? WEEK;

  const days = daysOf(slots);
  const timesADay = Math.round(slots.length / days.length);
  if (timesADay <= MOST_TIMES_LISTED) return `${describeDays(days)} at ${describeTimes(slots, timesADay)}`;

  const isRest = (gap = 0): boolean => gap > Math.max(SHORTEST_REST, 2.5 * usualGap);
  const openings = slots.filter((_, index) => isRest(gaps.at(index - 1)));
  const closings = slots.filter((_, index) => isRest(gaps[index]));
  const interval = describeInterval(usualGap);
  const [opening, closing] = [openings[0], closings[0]];
  if (opening === undefined || closing === undefined) return interval;
  if (openings.length === 1) return `${interval}, ${dayAndTime(opening)} to ${dayAndTime(closing)}`;
  const hours = `${describeTimes(openings, 1)} to ${describeTimes(closings, 1)}`;
  return `${interval}, ${hours}, ${describeDays(daysOf(openings)).replace(/^(Daily|Weekdays)/, (word) => word.toLowerCase())}`;
}

function daysOf(slots: number[]): number[] {
  return [...new Set(slots.map(dayOf))].sort();
}

function dayOf(slot: number): number {
  return Math.floor(within(WEEK, slot + ROUND_TO / 2) / DAY);
}

function describeDays(days: number[]): string {
  if (days.length === 7) return "Daily";
  if (days.join("") === "01234") return "Weekdays";
  const firsts = days.filter((day) => !days.includes((day + 6) % 7));
  const [first = 0] = firsts;
  if (firsts.length === 1 && days.length > 2)
    return `${DAY_NAMES[first]} to ${DAY_NAMES[(first + days.length - 1) % 7]}`;
  return list.format(days.map((day) => `${DAY_NAMES[day]}s`));
}

/** The `count` times of day around which the slots gather. */
function describeTimes(slots: number[], count: number): string {
  const times = slots.map((slot) => within(DAY, slot + ROUND_TO / 2)).sort((a, b) => a - b);
  const middles = Array.from(
    { length: count },
    (_, index) => times[Math.floor(((index + 0.5) * times.length) / count)],
  );
  return list.format(middles.map((time = 0) => clockFace(time)));
}

function dayAndTime(slot: number): string {
  return `${DAY_NAMES[dayOf(slot)]} ${describeTimes([slot], 1)}`;
}

function clockFace(time: number): string {
  return new Date(time - (time % ROUND_TO)).toISOString().slice(11, 16);
}
