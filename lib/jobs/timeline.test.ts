import { expect, test } from "vitest";
import { timelineOf } from "./timeline";

const at = (seconds: number | null) => (seconds === null ? null : new Date(seconds * 1000));
const table = (name: string, from: number | null, to: number | null) => ({
  name,
  startedAt: at(from),
  endedAt: at(to),
  seconds: null,
});
const job = (status: string) => ({ status, startedAt: at(0), lastActiveAt: at(60) });
const NOW = 500_000;

test("a table with no end grows only while its job runs", () => {
  const ends = ["running", "interrupted"].map(
    (status) => timelineOf(job(status), [table("Lead", 10, null)], [], NOW)?.lanes[0].to,
  );
  expect(ends).toEqual([NOW, 60_000]);
});

test("a table that only an exception names has a lane", () => {
  const timeline = timelineOf(
    job("exceptions"),
    [table("Lead", 10, 20)],
    [{ name: "Case", exceptions: 2, firstAt: at(5) }],
    NOW,
  );
  expect(timeline?.lanes.map(({ name, state }) => `${name} ${state}`)).toEqual(["Case unlogged", "Lead done"]);
});

test("of many tables, the troubled and the longest are drawn", () => {
  const tables = Array.from({ length: 2000 }, (_, index) => table(`Table${index}`, 0, index));
  const timeline = timelineOf(job("exceptions"), tables, [{ name: "Table3", exceptions: 1, firstAt: at(1) }], NOW);
  expect(timeline?.total).toBe(2000);
  expect(timeline?.lanes).toHaveLength(30);
  expect(timeline?.lanes.slice(0, 3).map((lane) => lane.name)).toEqual(["Table3", "Table1999", "Table1998"]);
});

test("without times there is no timeline", () => {
  expect(timelineOf(job("ok"), [table("Lead", null, null)], [], NOW)).toBeNull();
});

test("an exception with no time of its own marks its table at the job's start", () => {
  const timeline = timelineOf(job("exceptions"), [], [{ name: "Case", exceptions: 1, firstAt: null }], NOW);
  expect(timeline?.lanes).toMatchObject([{ name: "Case", state: "unlogged", from: 0 }]);
});
