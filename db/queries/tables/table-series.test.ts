import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { DAY, HOUR } from "@/lib/time/duration";
import { ALL_TIME } from "@/lib/time/time-range";
import { advance } from "@/services/demo/advance";
import { demoStory } from "@/services/demo/stories/demo-story";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { readDeletionSpikes } from "./deletion-spikes";
import { findTable } from "./table-items";
import { readTableSeries } from "./table-series";

setUpStore();

// The demo's story at a fixed time, so that its rows are the same in every run.
const NOW = new Date("2026-11-18T12:10:00Z");
const ago = (ms: number) => new Date(NOW.getTime() - ms);

let fixture: Awaited<ReturnType<typeof addCopyStormSource>>;

beforeAll(async () => {
  fixture = await addCopyStormSource();
  await advance(fixture.sql, { ...demoStory(NOW), begins: Date.parse("2026-10-10T00:00:00Z") }, NOW);
  await fixture.index();
});

async function seriesOf(name: string, from: Date, to = NOW) {
  const log = await openLog(VIEWER, fixture.source);
  return readTableSeries(log, await findTable(log, name, { from, to }), { from, to });
}

test("every copy after the schema change is slow, and none before it", async () => {
  const { points } = await seriesOf("Opportunity", ago(12 * DAY + 6 * HOUR), ago(12 * DAY - 6 * HOUR));
  expect(points).toHaveLength(24);
  expect(points.map(({ usual }) => Boolean(usual.rate.outlier))).toEqual(points.map(({ at }) => at >= ago(12 * DAY)));
});

test("summed by period, the slowdown shows from its start, and a healthy table has none", async () => {
  const slowPeriods = async (name: string) =>
    (await seriesOf(name, ago(20 * DAY))).points.filter(({ usual }) => usual.rate.outlier);
  const [first] = await slowPeriods("Opportunity");
  expect(Math.abs(first.at.getTime() - ago(12 * DAY).getTime())).toBeLessThanOrEqual(3 * HOUR);
  expect(await slowPeriods("Account")).toEqual([]);
});

test("failures are counted in jobs, though the table has no rows in them", async () => {
  const { points, failures } = await seriesOf("Invoice__c", ago(DAY));
  expect(points).toEqual([]);
  expect(failures.reduce((sum, { jobs }) => sum + jobs, 0)).toBe(48);
});

test("the one deletion spike is found, until a day has passed", async () => {
  const log = await openLog(VIEWER, fixture.source);
  const [largest] = await fixture.sql`
    select tablename as name, jobid::text as "jobId", ndeleted as deleted from copyforcejobtable order by ndeleted desc limit 1`;
  expect(await readDeletionSpikes(log, NOW)).toMatchObject([largest]);
  expect(await readDeletionSpikes(log, ago(-20 * HOUR))).toEqual([]);
});

test("all time ends soon after the last job, where that was long ago", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await sql`insert into copyforcejob (jobid, starttime) values (1, '2024-03-01 02:00'), (2, '2024-03-03 02:00')`;
  await sql`insert into copyforcejobtable (jobid, tablename, starttime) select jobid, 'Lead', starttime from copyforcejob`;
  await index();
  const log = await openLog(VIEWER, source);
  const series = await readTableSeries(log, await findTable(log, "Lead", ALL_TIME), ALL_TIME);
  expect(series).toMatchObject({ from: new Date("2024-03-01T02:00Z"), to: new Date("2024-03-03T03:00Z") });
  expect(series.points).toHaveLength(2);
});
