import { tzOffset } from "@date-fns/tz";
import { MISSING } from "@/lib/format";
import { DAY, HOUR, MINUTE, SECOND } from "./duration";

/** A date, ISO 8601 text with an offset, or milliseconds since 1970. */
export type Instant = Date | string | number;

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const YEAR = 365 * DAY;
const MONTH = YEAR / 12;

export function toMillis(instant: Instant): number {
  return typeof instant === "string" ? Date.parse(instant) : Number(instant);
}

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. */
function zoneOffset(ms: number, timeZone: string): number {
  return timeZone === "UTC" ? 0 : Math.round(tzOffset(timeZone, new Date(ms)) * MINUTE);
}

/** The instant at which a UTC clock shows what the zone's clock shows at `ms`. */
export function toZoneClock(ms: number, timeZone: string): number {
  return ms + zoneOffset(ms, timeZone);
}

/** The inverse. A time that the clocks show twice is the first; one that they skip moves on by the gap. */
export function fromZoneClock(clock: number, timeZone: string): number {
  const before = clock - zoneOffset(clock - DAY, timeZone);
  const after = clock - zoneOffset(clock + DAY, timeZone);
  return [before, after].find((ms) => toZoneClock(ms, timeZone) === clock) ?? before;
}

function pad(value: number): string {
  return String(value).padStart(2, "0");
}

function offsetName(offset: number): string {
  if (offset === 0) return "UTC";
  const minutes = Math.round(Math.abs(offset) / MINUTE);
  const rest = minutes % 60 === 0 ? "" : `:${pad(minutes % 60)}`;
  return `UTC${offset < 0 ? "-" : "+"}${Math.floor(minutes / 60)}${rest}`;
}

type WallClock = { year: number; month: string; day: string; minute: string; second: string; zone: string };

/**
 * The pieces of an instant as a clock in the zone shows it. They are put together here and not by Intl,
 * whose wording differs between Node and browsers and would break hydration.
 */
export function wallClock(instant: Instant, timeZone: string): WallClock {
  const ms = toMillis(instant);
  const offset = zoneOffset(ms, timeZone);
  const shifted = new Date(ms + offset);
  const month = MONTHS[shifted.getUTCMonth()] ?? "";
  const minute = `${pad(shifted.getUTCHours())}:${pad(shifted.getUTCMinutes())}`;
  return {
    year: shifted.getUTCFullYear(),
    month,
    day: `${month} ${shifted.getUTCDate()}`,
    minute,
    second: `${minute}:${pad(shifted.getUTCSeconds())}`,
    zone: offsetName(offset),
  };
}

/** `Jan 2, 2027, 16:30:44 UTC+9` */
export function formatInstant(instant: Instant | null | undefined, timeZone: string): string {
  if (instant == null || Number.isNaN(toMillis(instant))) return MISSING;
  const { day, year, second, zone } = wallClock(instant, timeZone);
  return `${day}, ${year}, ${second} ${zone}`;
}

/** `Jan 2, 2027` */
function formatDate(instant: Instant, timeZone: string): string {
  const { day, year } = wallClock(instant, timeZone);
  return `${day}, ${year}`;
}

/** `Jan 2, 2027, 14:00 – 15:00`, or `Jan 2, 2027` for a whole day. The end is the first instant outside the period. */
export function formatPeriod(from: Instant, to: Instant, timeZone: string): string {
  const start = wallClock(from, timeZone);
  const end = wallClock(to, timeZone);
  const firstDay = `${start.day}, ${start.year}`;
  const lastDay = formatDate(toMillis(to) - 1, timeZone);
  if (start.second === "00:00:00" && end.second === "00:00:00") {
    return firstDay === lastDay ? firstDay : `${firstDay} – ${lastDay}`;
  }
  const endDay = firstDay === lastDay ? "" : `${end.day}, ${end.year}, `;
  return `${firstDay}, ${start.minute} – ${endDay}${end.minute}`;
}

function roughSpan(ms: number): string {
  if (ms < 59.5 * MINUTE) return `${Math.round(ms / MINUTE)} min`;
  if (ms < 2 * DAY) return `${Math.round(ms / HOUR)} h`;
  if (ms < 2 * MONTH) return `${Math.round(ms / DAY)} days`;
  if (ms < 2 * YEAR) return `${Math.round(ms / MONTH)} months`;
  return `${Math.round(ms / YEAR)} years`;
}

/** `just now`, `5 min ago`, `in 3 h` */
export function formatRelative(instant: Instant, now: Instant): string {
  const ahead = toMillis(instant) - toMillis(now);
  if (Math.abs(ahead) < 45 * SECOND) return "just now";
  return ahead < 0 ? `${roughSpan(-ahead)} ago` : `in ${roughSpan(ahead)}`;
}
