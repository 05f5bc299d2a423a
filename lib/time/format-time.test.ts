import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "./duration";
import { formatInstant, formatPeriod, formatRelative, fromZoneClock } from "./format-time";

test.each([
  ["2026-12-31T23:30:05Z", "UTC", "Dec 31, 2026, 23:30:05 UTC"],
  ["2026-12-31T23:30:05Z", "Asia/Tokyo", "Jan 1, 2027, 08:30:05 UTC+9"],
  ["2026-12-31T23:30:05Z", "America/St_Johns", "Dec 31, 2026, 20:00:05 UTC-3:30"],
  ["2026-11-01T05:30:00Z", "America/New_York", "Nov 1, 2026, 01:30:00 UTC-4"],
  ["2026-11-01T06:30:00Z", "America/New_York", "Nov 1, 2026, 01:30:00 UTC-5"],
])("%s in %s is %s", (instant, zone, text) => {
  expect(formatInstant(instant, zone)).toBe(text);
});

test.each([
  ["2026-07-01T12:00", "2026-07-01T16:00:00.000Z"],
  ["2026-11-01T01:30", "2026-11-01T05:30:00.000Z"],
  ["2026-11-01T03:00", "2026-11-01T08:00:00.000Z"],
  ["2026-03-08T02:30", "2026-03-08T07:30:00.000Z"],
])("%s on a New York clock is %s", (clock, instant) => {
  expect(new Date(fromZoneClock(Date.parse(`${clock}Z`), "America/New_York")).toISOString()).toBe(instant);
});

test("a period is a date only where it is a whole day for the reader", () => {
  const day = ["2027-01-02T00:00Z", "2027-01-03T00:00Z"] as const;
  expect(formatPeriod(...day, "UTC")).toBe("Jan 2, 2027");
  expect(formatPeriod(...day, "Asia/Tokyo")).toBe("Jan 2, 2027, 09:00 – Jan 3, 2027, 09:00");
  expect(formatPeriod("2027-01-02T14:00Z", "2027-01-02T15:00Z", "UTC")).toBe("Jan 2, 2027, 14:00 – 15:00");
});

test("relative times look both ways", () => {
  const offsets = [-10_000, -5 * MINUTE, 3 * HOUR, -9 * DAY, -800 * DAY];
  expect(offsets.map((offset) => formatRelative(offset, 0))).toEqual([
    "just now",
    "5 min ago",
    "in 3 h",
    "9 days ago",
    "2 years ago",
  ]);
});
