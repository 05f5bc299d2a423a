import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { runTrial } from "@/testing/outliers/trial";
import { assess } from "./assess";
import type { Sample } from "./sample";

function copy(read: number, durationMs: number, deleted = 2): Sample {
  return { time: 100 * HOUR, runs: 1, read, deleted, durationMs, rate: (read * MINUTE) / durationMs };
}

/** Ten seconds to start, then ten milliseconds a record. */
const usualMs = (read: number) => 10 * SECOND + 10 * read;
const history = Array.from({ length: 100 }, (_, run) => {
  const read = 1000 + 20 * ((run * 37) % 100);
  return { ...copy(read, usualMs(read)), time: run * HOUR };
});
const judge = (sample: Sample, earlier = history) => assess([sample], earlier)[0].usual;

test("a copy that takes three times as long as its size calls for is slow", () => {
  const { rate, read } = judge(copy(2000, 3 * usualMs(2000)));
  expect(rate.outlier.direction).toBe("low");
  expect(rate.outlier.factor).toBeCloseTo(3);
  expect(read.outlier).toBeUndefined();
});

test("a bigger batch is a volume outlier and no slowdown", () => {
  const { rate, read } = judge(copy(80_000, usualMs(80_000)));
  expect(rate.outlier).toBeUndefined();
  expect(read.outlier.direction).toBe("high");
});

test("a tiny batch has a low rate, within its band", () => {
  const sample = copy(3, usualMs(3));
  const { band, outlier } = judge(sample).rate;
  expect(outlier).toBeUndefined();
  expect(sample.rate).toBeGreaterThan(band[0]);
  expect(sample.rate).toBeLessThan(band[1]);
});

test("wild copies in the history don't hide a new one", () => {
  const spoiled = history.map((sample, run) =>
    run % 30 === 0 ? { ...copy(2000, HOUR, 90_000), time: sample.time } : sample,
  );
  const { rate, deleted } = judge(copy(2000, 3 * usualMs(2000), 5000), spoiled);
  expect(rate.outlier).toBeDefined();
  expect(deleted.outlier).toBeDefined();
});

test("a few deletions in a table that has none are no spike", () => {
  const none = history.map((sample) => ({ ...sample, deleted: 0 }));
  expect(judge(copy(2000, usualMs(2000), 99), none).deleted.outlier).toBeUndefined();
  expect(judge(copy(2000, usualMs(2000), 100), none).deleted.outlier).toEqual({ direction: "high", factor: null });
});

test("a period is judged by its average copy, so a short one is no outlier", () => {
  const days = history.map((sample) => ({
    ...sample,
    runs: 48,
    read: 48 * sample.read,
    durationMs: 48 * sample.durationMs,
  }));
  const { rate, read } = judge(copy(2000, usualMs(2000)), days);
  expect([rate.outlier, read.outlier]).toEqual([undefined, undefined]);
});

test("too little history and missing figures give no finding", () => {
  const nothing = { rate: null, read: null, deleted: null };
  expect(judge(copy(2000, HOUR), history.slice(-11))).toEqual(nothing);
  expect(judge({ time: 100 * HOUR, runs: 1, read: null, deleted: null, durationMs: null, rate: null })).toEqual(
    nothing,
  );
});

test("finds 95% of planted slowdowns and spikes, with under one false alarm in five months", () => {
  const trial = runTrial(700_000, 60);
  expect(trial.slowdownsFound / trial.months).toBeGreaterThanOrEqual(0.95);
  expect(trial.spikesFound / trial.months).toBeGreaterThanOrEqual(0.95);
  expect(trial.bigBatchesCalledSlow).toBe(0);
  expect((trial.falseSlowdowns + trial.falseVolumes + trial.falseSpikes) / trial.months).toBeLessThan(0.2);
});
