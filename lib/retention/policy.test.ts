import { describe, expect, test } from "vitest";
import { cutoffsOf, policySchema } from "./policy";

const now = new Date("2027-03-01T12:00:00Z");

describe("an age", () => {
  test.each([
    ["90d", "2026-12-01T12:00:00.000Z"],
    [" 90 Days ", "2026-12-01T12:00:00.000Z"],
    ["2w", "2027-02-15T12:00:00.000Z"],
    ["1 year", "2026-03-01T12:00:00.000Z"],
    ["36h", "2027-02-28T00:00:00.000Z"],
    ["2026-01-31", "2026-01-31T00:00:00.000Z"],
    ["2026-01-31T08:00+02:00", "2026-01-31T06:00:00.000Z"],
  ])("%j reaches back to %s", (jobs, cutoff) => {
    expect(cutoffsOf({ jobs }, now).jobs).toBe(cutoff);
  });

  test.each([
    ["0d", "more than zero"],
    ["0", "more than zero"],
    ["-5d", "not be negative"],
    ["90", "needs a unit"],
    ["6m", "months as days"],
    ["6 months", "months as days"],
    ["2027-03-02", "in the future"],
    ["2026-02-30", "must be an age"],
    ["1.2.3d", "must be an age"],
    ["now", "must be an age"],
    ["", "must be an age"],
    ["101y", "at most 100 years"],
  ])("%j is refused", (jobs, reason) => {
    expect(() => cutoffsOf({ jobs }, now)).toThrow(reason);
  });
});

describe("a policy", () => {
  test("gives Medic the jobs' age, and leaves the DDL log and field history alone", () => {
    const cutoff = "2027-02-19T12:00:00.000Z";
    expect(cutoffsOf({ jobs: "10d" }, now)).toEqual({
      jobs: cutoff,
      jobsWithExceptions: cutoff,
      medic: cutoff,
      ddl: null,
      fieldHistory: null,
    });
  });

  test.each([
    [{}, "Give an age"],
    [{ jobs: "90d", jobsWithExceptions: "30d" }, "at least as long"],
    [{ ddl: "90d", jobsWithExceptions: "1y" }, "needs an age for jobs"],
    [{ jobs: "90d", fieldHistoryTables: ["Account"] }, "field history has no age"],
  ])("%j is refused", (policy, reason) => {
    expect(() => cutoffsOf(policy, now)).toThrow(reason);
  });

  test("takes table names however they are separated, and never takes none for all", () => {
    expect(policySchema.parse({ fieldHistoryTables: "Account, Case;Lead\nTask" }).fieldHistoryTables).toEqual([
      "Account",
      "Case",
      "Lead",
      "Task",
    ]);
    expect(policySchema.safeParse({ fieldHistoryTables: " , " }).success).toBe(false);
  });
});
