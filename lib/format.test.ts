import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { formatBytes, formatCount, formatDuration, formatExact, formatPercent, MISSING, plural } from "./format";

test.each([
  [0, "0"],
  [-0, "0"],
  [0.042, "0.042"],
  [9412, "9,412"],
  [12_340, "12.3 k"],
  [999_499, "999 k"],
  [999_500, "1 M"],
  [-1_230_000, "-1.2 M"],
  [4_200_000_000, "4.2 B"],
])("the count %d is %s", (value, text) => {
  expect(formatCount(value)).toBe(text);
});

test.each([
  [0, "0 s"],
  [850, "850 ms"],
  [999.6, "1 s"],
  [4240, "4.2 s"],
  [59_600, "1 min"],
  [252_000, "4 min 12 s"],
  [HOUR - 400, "1 h"],
  [26 * HOUR + 5 * MINUTE, "26 h 5 min"],
  [3 * DAY + 4 * HOUR, "3 d 4 h"],
  [-90_000, "-1 min 30 s"],
])("%d ms is %s", (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});

test("other figures carry their units", () => {
  expect(formatBytes(512)).toBe("512 B");
  expect(formatBytes(3_140_000_000)).toBe("3.1 GB");
  expect(formatPercent(0.125)).toBe("12.5%");
  expect(formatPercent(0.0004)).toBe("0.04%");
  expect([plural(1, "job"), plural(1204, "job")]).toEqual(["1 job", "1,204 jobs"]);
});

describe.each([formatCount, formatExact, formatBytes, formatDuration, formatPercent])("%o", (format) => {
  test("writes a dash for what is not a figure", () => {
    expect([null, undefined, Number.NaN, Number.POSITIVE_INFINITY].map(format)).toEqual(Array(4).fill(MISSING));
  });
});
