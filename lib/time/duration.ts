export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY, y: 365 * DAY };

/** Milliseconds in a span such as `90d` or `1.5h`, or null. A day is always 24 hours and a year 365 days. */
export function parseDuration(text: string): number | null {
  const [, amount, unit = ""] = /^(\d{1,9}(?:\.\d{1,3})?) ?([smhdwy])$/.exec(text.trim()) ?? [];
  const size = UNITS[unit];
  return size === undefined ? null : Math.round(Number(amount) * size);
}
