import { expect, test } from "vitest";
import { HOUR, MINUTE } from "@/lib/time/duration";
import { rangeOf, withGaps } from "./chart-data";
import { timeTicks, valueTicks } from "./ticks";

const bucket = (hour: number) => ({ time: hour * HOUR, end: (hour + 1) * HOUR, values: { copied: 1 } });

test("a line breaks where buckets are missing", () => {
  const values = withGaps([bucket(0), bucket(1), bucket(5)]).map((point) => point.values.copied);
  expect(values).toEqual([1, 1, undefined, 1]);
});

test("a drag in either direction covers both buckets whole", () => {
  const range = { from: "1970-01-01T02:00:00.000Z", to: "1970-01-01T05:00:00.000Z" };
  expect([rangeOf(bucket(2), bucket(4)), rangeOf(bucket(4), bucket(2))]).toEqual([range, range]);
});

test("day ticks stay at midnight across a clock change", () => {
  const ticks = timeTicks(Date.parse("2026-10-30T12:00Z"), Date.parse("2026-11-03T00:00Z"), 4, "America/New_York");
  expect(ticks.map(({ time, label }) => `${label} ${new Date(time).getUTCHours()}`)).toEqual([
    "Oct 31 4",
    "Nov 1 4",
    "Nov 2 5",
  ]);
});

test("long spans are ticked by months and years", () => {
  const labels = (from: string) =>
    timeTicks(Date.parse(from), Date.parse("2027-01-02"), 5, "UTC").map((tick) => tick.label);
  expect(labels("2026-01-15")).toEqual(["Apr 2026", "Jul 2026", "Oct 2026", "Jan 2027"]);
  expect(labels("2023-06-01")).toEqual(["2024", "2025", "2026", "2027"]);
});

test.each([
  [[1_380_000], [0, 500_000, 1_000_000, 1_500_000]],
  [[2], [0, 1, 2]],
  [[0], [0, 1]],
  [
    [-30, 45],
    [-40, -20, 0, 20, 40, 60],
  ],
])("counts of %j are ticked %j", (figures, ticks) => {
  expect(valueTicks(figures, "count")).toEqual(ticks);
});

test("durations are ticked in round minutes", () => {
  expect(valueTicks([17 * MINUTE], "duration").map((ms) => ms / MINUTE)).toEqual([0, 5, 10, 15, 20]);
});
