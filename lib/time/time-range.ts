import { Problem } from "@/lib/problem";
import { parseDuration } from "./duration";

/** From `from` up to, but not including, `to`. Null leaves that side open. */
export interface TimeRange {
  from: Date | null;
  to: Date | null;
}

export const ALL_TIME: TimeRange = { from: null, to: null };

const ISO_INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+ -]\d\d(?::?\d\d)?)?)?$/;
export const EARLIEST = Date.UTC(1900, 0, 1);
export const LATEST = Date.UTC(3000, 0, 1);

/** Reads `now`, `now-30d` or ISO 8601, which is in UTC unless it gives an offset. */
export function parseInstant(text: string, now: Date): Date | null {
  const time = text.startsWith("now") ? parseRelative(text, now) : parseIso(text);
  return time >= EARLIEST && time <= LATEST ? new Date(time) : null;
}

function parseRelative(text: string, now: Date): number {
  if (text === "now") return now.getTime();
  const span = text.startsWith("now-") ? parseDuration(text.slice("now-".length)) : null;
  return span === null ? Number.NaN : now.getTime() - span;
}

function parseIso(text: string): number {
  const [, day, clock = "00:00", offset = "Z"] = ISO_INSTANT.exec(text) ?? [];
  // Date would read 30 February as 2 March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return Number.NaN;
  // An unescaped + in a URL arrives as a space.
  const zone = offset.replace(" ", "+").replace(/^([+-]\d\d)$/, "$1:00");
  return Date.parse(`${day}T${clock}${zone}`);
}

export function resolveRange(filters: { from?: string; to?: string }, now = new Date()): TimeRange {
  // A page with a default range needs a word for all time.
  const from = filters.from === "all" ? null : resolveSide("from", filters.from, now);
  const to = resolveSide("to", filters.to, now);
  if (from && to && from > to) throw new Problem("invalid", "from: must not be later than to");
  return { from, to };
}

function resolveSide(name: string, text: string | undefined, now: Date): Date | null {
  if (text === undefined) return null;
  const instant = parseInstant(text, now);
  if (instant) return instant;
  throw new Problem(
    "invalid",
    `${name}: must be a time such as 2027-01-31T08:00:00Z or now-30d, in the years 1900 to 2999`,
  );
}

/** The same range with `now` worked out, so that it no longer moves. */
export function freezeRange(filters: { from?: string; to?: string }, now = new Date()): { from?: string; to?: string } {
  const { from, to } = resolveRange(filters, now);
  return { from: from?.toISOString() ?? filters.from, to: to?.toISOString() };
}
