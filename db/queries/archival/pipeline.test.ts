import { expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { HOUR } from "@/lib/time/duration";
import { storeRecords } from "@/services/collection/store-records";
import { addCollectedSource } from "@/testing/collected-source";
import { NEVER, setUpStore, VIEWER } from "@/testing/store";
import { readPipeline } from "./pipeline";
import { readPipelineHistory } from "./pipeline-history";

setUpStore();

const hour = (hours: number) => new Date(Date.UTC(2026, 2, 1) + hours * HOUR);

/** A count every twelve hours. */
async function logOf(name: string, series: Record<string, number>[]) {
  const source = await addCollectedSource("pega", name);
  const snapshots = series.map((counts, index) => ({
    type: "snapshot" as const,
    key: String(index),
    at: hour(12 * index),
    counts,
  }));
  await storeRecords(source, snapshots, NEVER);
  return openLog(VIEWER, name);
}

const waiting = (...totals: number[]) => totals.map((total) => (total ? { Archived: total } : {}));

test.each([
  ["emptying", waiting(900, 0, 2000, 0, 5000, 0), null],
  ["filling", waiting(0, 900, 0, 2000, 0, 5000), null],
  ["young", waiting(10, 20, 30), null],
  ["growing", waiting(900, 0, 2000, 100, 2000, 250), { from: 0, to: 250 }],
])("the backlog of the %s table", async (name, series, growth) => {
  expect((await readPipeline(await logOf(name, series)))?.growth).toEqual(growth);
});

test("the latest count gives the total and the failures, and none gives nothing", async () => {
  const log = await logOf("failing", [{ Archived: 9 }, { Archived: 5, "Archive-Failed": 2, "Indexing-Failed": 1 }]);
  expect(await readPipeline(log)).toMatchObject({ at: hour(12), total: 8, failed: 3 });
  expect(await readPipeline(await logOf("uncounted", []))).toBeNull();
});

test("between imported counts the history has gaps, not guesses", async () => {
  const periods = await readPipelineHistory(await logOf("files", waiting(7, 0)), { from: hour(0), to: hour(48) });
  expect(periods.filter(({ counts }) => counts).map(({ from, counts }) => [from, counts])).toEqual([
    [hour(0), { Archived: 7 }],
    [hour(12), {}],
  ]);
});
