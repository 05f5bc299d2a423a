import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { every, firings } from "@/testing/cadence/schedules";
import { expectNext } from "./expectation";
import { learnRhythm } from "./rhythm";

const NOON = Date.parse("2026-03-06T12:00Z");
const ranAt = (start) => ({ start, activeUntil: start });

test("a cron schedule is read in its own zone, across a change of the clocks", () => {
  const schedule = { kind: "cron", cron: "0 7 * * 1-5", zone: "America/New_York", grace: 20 * MINUTE } as const;
  const monday = Date.parse("2026-03-09T11:00Z");
  expect(expectNext(schedule, ranAt(NOON))).toEqual({ nextExpected: monday, overdueAfter: monday + 20 * MINUTE });
});

test("a job that starts a moment early is the scheduled run", () => {
  const schedule = { kind: "cron", cron: "0 * * * *", zone: "UTC", grace: MINUTE } as const;
  expect(expectNext(schedule, ranAt(NOON - 2000)).nextExpected).toBe(NOON + HOUR);
});

test("runs that fell due while a long job worked aren't missed", () => {
  const rhythm = learnRhythm(firings(every(15), "UTC", NOON - 20 * DAY, NOON + 1), "UTC");
  const { nextExpected } = expectNext(rhythm, { start: NOON, activeUntil: NOON + 125 * MINUTE });
  expect(nextExpected).toBe(NOON + 135 * MINUTE);
});
