import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { SCENARIOS } from "@/testing/cadence/scenarios";
import { at, every, firings, WEEKDAYS } from "@/testing/cadence/schedules";
import { addUp, runTrials } from "@/testing/cadence/trial";
import { describeCadence } from "./describe";
import { expectNext } from "./expectation";
import { learnRhythm } from "./rhythm";

const OFFICE = every(30, { from: 8, to: 18, days: WEEKDAYS });
const FRIDAY_NIGHT = Date.parse("2026-06-19T23:00Z");
const iso = (time) => (time === null ? null : new Date(time).toISOString().slice(0, 16));

function history(schedule, { zone = "UTC", days = 35, until = FRIDAY_NIGHT } = {}) {
  return firings(schedule, zone, until - days * DAY, until);
}

function outlook(starts, zone = "UTC") {
  const rhythm = learnRhythm(starts, zone);
  const last = starts.at(-1);
  const { nextExpected, overdueAfter } = expectNext(rhythm, { start: last, activeUntil: last });
  return { words: describeCadence(rhythm, zone, last), next: iso(nextExpected), overdue: iso(overdueAfter) };
}

test.each([
  [every(15), "Every 15 minutes", "2026-06-19T23:00", "2026-06-19T23:22"],
  [every(60), "Hourly", "2026-06-19T23:00", "2026-06-19T23:30"],
  [every(240), "Every 4 hours", "2026-06-20T00:00", "2026-06-20T02:00"],
  [at([2]), "Daily at 02:00 (UTC)", "2026-06-20T02:00", "2026-06-20T04:00"],
  [at([6, 20]), "Daily at 06:00 and 20:00 (UTC)", "2026-06-20T06:00", "2026-06-20T08:00"],
  [at([2], WEEKDAYS), "Weekdays at 02:00 (UTC)", "2026-06-22T02:00", "2026-06-22T04:00"],
  [at([3], [0]), "Sundays at 03:00 (UTC)", "2026-06-21T03:00", "2026-06-21T05:00"],
  [at([3], [1, 4]), "Mondays and Thursdays at 03:00 (UTC)", "2026-06-22T03:00", "2026-06-22T05:00"],
  [OFFICE, "Every 30 minutes, 08:00 to 17:30, weekdays (UTC)", "2026-06-22T08:00", "2026-06-22T08:45"],
  [every(60, { days: WEEKDAYS }), "Hourly, Monday 00:00 to Friday 23:00 (UTC)", "2026-06-19T23:00", "2026-06-19T23:30"],
])("schedule %# is learned as %2$s", (schedule, words, next, overdue) => {
  expect(outlook(history(schedule))).toEqual({ words, next, overdue });
});

test.each([
  [50 * MINUTE, "Every 50 minutes"],
  [3 * DAY, "Every 3 days"],
  [30.5 * DAY, "Monthly"],
])("an interval of %i ms that follows no clock is %s", (interval, words) => {
  const starts = Array.from({ length: 20 }, (_, index) => FRIDAY_NIGHT - (19 - index) * interval);
  expect(outlook(starts)).toMatchObject({ words, next: iso(FRIDAY_NIGHT + interval) });
});

test("too little history says so, and raises nothing", () => {
  const unknown = { words: "Too little history to know its rhythm", next: null, overdue: null };
  expect(outlook(history(at([2]), { days: 4 }))).toEqual(unknown);
  expect(outlook(history(every(15)).slice(-8))).toEqual(unknown);
  expect(learnRhythm([], "UTC")).toEqual({ kind: "unknown" });
});

test("jobs that all share one start time teach nothing", () => {
  expect(learnRhythm(Array(50).fill(FRIDAY_NIGHT), "UTC")).toEqual({ kind: "unknown" });
});

test.each([4, 11])("office hours raise nothing over the weekend after only %i days", (days) => {
  expect(outlook(history(OFFICE, { days })).next).toBe("2026-06-22T08:00");
});

test("a manual run doesn't move the next expected one", () => {
  const starts = [...history(at([2])), Date.parse("2026-06-19T15:20Z")];
  expect(outlook(starts)).toMatchObject({ words: "Daily at 02:00 (UTC)", next: "2026-06-20T02:00" });
});

test("runs started at whim have no rhythm, yet a very long silence counts", () => {
  let time = FRIDAY_NIGHT;
  const starts = [5, 70, 1, 31, 9, 120, 2, 55, 17, 240, 3, 88, 41, 13].map((hours) => (time += hours * HOUR));
  expect(outlook(starts)).toEqual({ words: "No regular rhythm", next: null, overdue: iso(time + 3 * 240 * HOUR) });
});

test("a new schedule takes over within a few runs", () => {
  const before = history(every(15), { until: FRIDAY_NIGHT - 5 * HOUR });
  const after = history(every(60)).slice(-5);
  expect(outlook([...before, ...after])).toMatchObject({ words: "Hourly", next: "2026-06-19T23:00" });
});

describe("a scheduler in a zone that we aren't told", () => {
  test("keeps its own weekend, and is described on the reader's clock", () => {
    const starts = history(OFFICE, { zone: "Asia/Tokyo" });
    expect(outlook(starts)).toMatchObject({
      words: "Every 30 minutes, 23:00 to 08:30, Sunday to Thursday (UTC)",
      next: "2026-06-21T23:00",
    });
  });

  test.each([
    ["America/Chicago", "2026-03-05"],
    ["America/Chicago", "2026-10-29"],
    ["Europe/Berlin", "2026-10-22"],
    ["Australia/Melbourne", "2026-04-02"],
  ])("raises nothing when the clocks of %s change after %s", (zone, day) => {
    const starts = history(OFFICE, { zone, days: 42, until: Date.parse(day) + 7 * DAY });
    for (let index = starts.length - 100; index < starts.length; index++) {
      expect(outlook(starts.slice(0, index)).overdue > iso(starts[index])).toBe(true);
    }
  });
});

test("95% of planted gaps are found, with under one false alarm a config a month", () => {
  const { foundShare, falseAlarmsAMonth } = addUp(SCENARIOS.flatMap((scenario) => runTrials(scenario, 7_340_033, 1)));
  expect(foundShare).toBeGreaterThanOrEqual(0.95);
  expect(falseAlarmsAMonth).toBeLessThan(1);
}, 600_000);
