import { expect, test } from "vitest";
import { nextRun, type Schedule } from "./schedule";

const timeZone = "Europe/Berlin";

test.each<[string, Schedule, string, string]>([
  ["daily", { every: "day", time: "03:30", timeZone }, "2027-01-10T02:30:00Z", "2027-01-11T02:30:00.000Z"],
  [
    "weekly",
    { every: "week", weekday: "Monday", time: "0:15", timeZone },
    "2027-07-01T00:00:00Z",
    "2027-07-04T22:15:00.000Z",
  ],
  [
    "by cron",
    { every: "cron", cron: "0 4 1 * *", timeZone: "Asia/Tokyo" },
    "2027-01-10T00:00:00Z",
    "2027-01-31T19:00:00.000Z",
  ],
  [
    "once in the repeated hour",
    { every: "day", time: "02:30", timeZone },
    "2027-10-31T00:30:05Z",
    "2027-11-01T01:30:00.000Z",
  ],
])("a schedule runs %s", (_, schedule, after, expected) => {
  expect(nextRun(schedule, new Date(after)).toISOString()).toBe(expected);
});

test("a time that the clocks skip still runs that night", () => {
  const next = nextRun({ every: "day", time: "02:30", timeZone }, new Date("2027-03-27T12:00:00Z"));
  expect(next.toISOString()).toMatch(/^2027-03-28T01:/);
});

test.each([
  ["* * * * * *", "five fields"],
  ["2027-01-01T00:00:00", "five fields"],
  ["61 * * * *", "cron: "],
  ["0 0 30 2 *", "never comes"],
])("the expression %j is refused", (cron, reason) => {
  expect(() => nextRun({ every: "cron", cron, timeZone }, new Date())).toThrow(reason);
});
