import { expect, test } from "vitest";
import { median, quantile, robustScore, usualOf } from "./statistics";

test("quantiles interpolate between neighbours, in numeric order", () => {
  expect(median([10, 9, 100])).toBe(10);
  expect(median([4, 1, 3, 2])).toBe(2.5);
  expect([0, 0.25, 1].map((share) => quantile([30, 10, 20], share))).toEqual([10, 15, 30]);
});

test("no values have no middle", () => {
  expect(median([])).toBeNull();
  expect(usualOf([])).toBeNull();
});

test("one wild value moves neither the median nor the spread", () => {
  expect(usualOf([8, 9, 10, 11, 1e9])).toEqual({ median: 10, spread: 1.4826 });
});

test("a score counts spreads from the median, and steady values use the least spread", () => {
  expect(robustScore(4, { median: 10, spread: 2 }, 1)).toBe(-3);
  expect(robustScore(11, { median: 10, spread: 0 }, 2)).toBe(0.5);
  expect(robustScore(10, { median: 10, spread: 0 }, 0)).toBe(0);
});
