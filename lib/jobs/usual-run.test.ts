import { expect, test } from "vitest";
import type { JobStatus } from "./job-status";
import { tableShifts } from "./table-shifts";
import { usualRun } from "./usual-run";

const run = (seconds: number | null, status: JobStatus = "ok") => ({
  status,
  seconds,
  copied: 100,
  failed: null,
  deleted: 0,
  apiCalls: 10,
  exceptionCount: 0,
});
const history = [58, 60, 60, 62, 61, 59, 900].map((seconds) => run(seconds));

test("one wild run doesn't move what is usual, and an unreported figure stays absent", () => {
  expect(usualRun(run(60), history)).toMatchObject({ runs: 7, seconds: 60, copied: 100, failed: null });
});

test.each([
  [run(70), "usual"],
  [run(120), "slower"],
  [run(20), "faster"],
  [run(20, "running"), "usual"],
  [run(20, "interrupted"), "usual"],
  [run(120, "running"), "slower"],
  [run(null), "usual"],
])("%o is %s", (job, pace) => {
  expect(usualRun(job, history)?.pace).toBe(pace);
});

test("runs that stopped early are no history", () => {
  expect(usualRun(run(60), [...history.slice(0, 4), run(5, "interrupted"), run(5, "failed")])).toBeNull();
});

const table = (name: string, seconds: number | null, read: number | null) => ({ name, seconds, read });
const usualTables = ["Account", "Contact", "Lead", "Task", "Event"].map((name) => table(name, 10, 1000));
const reasons = (...args: Parameters<typeof tableShifts>) =>
  tableShifts(...args).map(({ name, extraSeconds, reason }) => [name, extraSeconds, reason]);

test("a bigger batch is told apart from a slower table", () => {
  const tables = [
    table("Account", 50, 5000),
    table("Contact", 90, 1100),
    table("Lead", 11, 1000),
    table("Task", 30, null),
    table("Case", 25, 10),
  ];
  expect(reasons(tables, usualTables, "slower")).toEqual([
    ["Contact", 80, "rate"],
    ["Account", 40, "volume"],
    ["Case", 25, "new"],
    ["Task", 20, "unknown"],
  ]);
});

test("a quiet table saves its time, but one with no logged time explains nothing", () => {
  const tables = [table("Account", 2, 100), table("Contact", 3, 1000), table("Lead", null, 0), table("Task", 10, 1000)];
  expect(reasons(tables, usualTables, "faster")).toEqual([
    ["Event", -10, "quiet"],
    ["Account", -8, "volume"],
    ["Contact", -7, "rate"],
  ]);
});
