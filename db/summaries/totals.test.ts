import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { isOneOf } from "@/db/conditions";
import { openLog } from "@/db/log/open-log";
import { touches } from "@/db/queries/jobs/row-condition";
import { store } from "@/db/store";
import { ALL_IDS } from "@/lib/jobs/id-spans";
import { DAY } from "@/lib/time/duration";
import { ALL_TIME, type TimeRange } from "@/lib/time/time-range";
import { indexSource } from "@/services/indexer/index-source";
import { insertRandomJobs } from "@/testing/random-jobs";
import { ADMIN, addCopyStormSource, NEVER, setUpStore } from "@/testing/store";
import { bucketsOver, readExtent } from "./bounds";
import { coverageOf } from "./coverage";
import { forgetJobs } from "./forget";
import { JOB_SUMMARY, TABLE_SUMMARY } from "./summary";
import { readTotals } from "./totals";
import { among } from "./totals-query";

type Fixture = Awaited<ReturnType<typeof addCopyStormSource>>;

const SOURCE_ZONE = "Asia/Tokyo";

const side = fc.option(fc.double({ min: -2, max: 210, noNaN: true }), { freq: 4 });
const ranges = fc.tuple(side, side).map((sides): TimeRange => {
  const [from, to] = sides.map((daysAgo) => (daysAgo === null ? null : new Date(Date.now() - daysAgo * DAY)));
  return from && to && from > to ? { from: to, to: from } : { from, to };
});

const sorted = (rows: readonly object[]) => rows.map((row) => JSON.stringify(Object.values(row))).sort();

async function expectPlainSql({ source, sql }: Fixture, range: TimeRange) {
  const log = await openLog(ADMIN, source);
  const start = sql`(j.starttime at time zone ${SOURCE_ZONE}::text)`;
  const inRange = sql`true ${range.from ? sql`and ${start} >= ${range.from}` : sql``} ${range.to ? sql`and ${start} < ${range.to}` : sql``}`;

  const tables = await readTotals(log, TABLE_SUMMARY, {
    range,
    by: ["name"],
    measures: ["runs", "read", "copied", "growth", "lastJobId"],
  });
  expect(sorted(tables)).toEqual(
    sorted(
      await sql`select null as bucket, tablename, count(*)::float8 as runs, sum(nread)::float8 as read, sum(t.ncopied)::float8 as copied,
          sum(endsize - startsize)::float8 as growth, max(jobid) as last
        from copyforcejob j join copyforcejobtable t using (jobid) where ${inRange} group by tablename`,
    ),
  );

  const names = ["Case", "Lead"];
  const touching = await readTotals(log, JOB_SUMMARY, {
    range,
    by: ["config"],
    measures: ["runs"],
    among: among(TABLE_SUMMARY, ({ name }) => isOneOf(name, names), await touches(log, names, range)),
  });
  expect(sorted(touching)).toEqual(
    sorted(
      await sql`select null as bucket, configfilename, count(*)::float8 as runs from copyforcejob j
        where ${inRange} and jobid in (select jobid from copyforcejobtable where tablename in ('Case', 'Lead')) group by 2`,
    ),
  );

  const buckets = bucketsOver(range, await readExtent(log), 12);
  const jobs = await readTotals(log, JOB_SUMMARY, {
    range,
    buckets,
    by: ["config"],
    measures: ["runs", "copied", "failed"],
  });
  const periods = buckets.periods.map(({ from, to }) => ({ since: from, until: to }));
  expect(sorted(jobs)).toEqual(
    sorted(
      await sql`select (n - 1)::int as bucket, configfilename, count(*)::float8 as runs, sum(ncopied)::float8 as copied, null as failed
        from copyforcejob j left join rows from (jsonb_to_recordset(${sql.json(periods)}) as (since timestamptz, until timestamptz))
          with ordinality as period(since, until, n) on ${start} >= since and ${start} < until
        where ${inRange} group by 1, 2`,
    ),
  );
}

function expectExactTotals(fixture: Fixture) {
  return fc.assert(
    fc.asyncProperty(ranges, (range) => expectPlainSql(fixture, range)),
    { seed: 4, numRuns: 8, examples: [[ALL_TIME]], endOnFailure: true },
  );
}

async function filledSource() {
  const fixture = await addCopyStormSource({ timeZone: SOURCE_ZONE });
  await insertRandomJobs(fixture.sql, { count: 3200, days: 200 });
  return fixture;
}

async function indexedJobs({ source }: Fixture) {
  const { blocks } = await coverageOf(await openLog(ADMIN, source));
  return blocks.reduce((sum, block) => sum + block.jobCount, 0);
}

describe("totals equal plain SQL", () => {
  setUpStore({ env: { STORMLOG_TIME_ZONE: "America/New_York" } });

  it("before, during and after indexing", async () => {
    const fixture = await filledSource();
    await expectExactTotals(fixture);
    await Promise.all([fixture.index(), expectExactTotals(fixture)]);
    expect(await indexedJobs(fixture)).toBeGreaterThan(3100);
    await expectExactTotals(fixture);
  });

  it("with some blocks forgotten, and with new and changed recent jobs", async () => {
    const fixture = await filledSource();
    await fixture.index();
    await fixture.sql`delete from copyforcejob where jobid between 2100 and 2500`;
    await store().transaction((tx) => forgetJobs(tx, fixture.source.id, "jobs", { fromId: 2100, toId: 2500 }));
    await fixture.sql`update copyforcejob set ncopied = 77 where starttime > now() - interval '10 hours'`;
    await insertRandomJobs(fixture.sql, { count: 50, days: 100, firstId: 10_000 });
    expect(await indexedJobs(fixture)).toBeLessThan(2300);
    await expectExactTotals(fixture);
    await fixture.index();
    await expectExactTotals(fixture);
  });

  it("after one pass, when a job that was silent for days finishes", async () => {
    const fixture = await filledSource();
    await fixture.sql`insert into copyforcejob (jobid, starttime, ncopied) values (6300, now() - interval '3 days', 0)`;
    await fixture.index();
    await fixture.sql`update copyforcejob set endtime = now(), elapsedtime = 259200, ncopied = 9000000 where jobid = 6300`;
    await indexSource(fixture.source, {}, NEVER);
    await expectPlainSql(fixture, ALL_TIME);
  });

  it("on a busy source, whose finished jobs are indexed after an hour and checked on every pass", async () => {
    const fixture = await addCopyStormSource({ timeZone: SOURCE_ZONE });
    const { sql } = fixture;
    await insertRandomJobs(sql, { count: 3000, days: 50 });
    await sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, configfilename)
      select 7000 + n, at, at, 0, n, 'busy' from generate_series(1, 400) as n,
        lateral (select now() at time zone ${SOURCE_ZONE}::text - (400 - n) * interval '2 minutes' as at) as times`;
    await sql`update copyforcejob set elapsedtime = null, configfilename = 'slow' where jobid in (7100, 7200)`;
    const liveIds = async () => {
      const { gaps } = await coverageOf(await openLog(ADMIN, fixture.source));
      return gaps.filter(({ toId }) => toId > 7001).map(({ fromId }) => fromId);
    };
    await fixture.index();
    expect(await liveIds()).toEqual([7100, 7200, 7301]);

    await sql`update copyforcejob set elapsedtime = 5, ncopied = 0 where jobid in (7100, 7200, 7350)`;
    await expectPlainSql(fixture, ALL_TIME);
    await indexSource(fixture.source, {}, NEVER);
    const { blocks } = await coverageOf(await openLog(ADMIN, fixture.source));
    expect(blocks.filter(({ toId }) => toId > 7001)).toMatchObject([{ toId: 7300 }]);
    expect(await liveIds()).toEqual([7301]);

    await sql`insert into copyforcejobtable (jobid, tablename, nread) values (7250, 'Late', 5)`;
    await indexSource(fixture.source, {}, NEVER);
    await expectPlainSql(fixture, ALL_TIME);
  });

  it("when a request hears of the index's revision just before it moves on", async () => {
    const fixture = await filledSource();
    await fixture.index();
    await expectPlainSql(fixture, ALL_TIME);
    const { index } = await coverageOf(await openLog(ADMIN, fixture.source));
    await store().transaction((tx) => forgetJobs(tx, fixture.source.id, "jobs", { fromId: 1, toId: 1 }));
    await expectPlainSql(fixture, ALL_TIME);

    const lateAnswer = { from: () => ({ where: async () => [index] }) };
    vi.spyOn(store(), "select").mockReturnValueOnce(lateAnswer as never);
    await expectPlainSql(fixture, ALL_TIME).finally(() => vi.restoreAllMocks());
  });

  it("once the rolling check has found rows that someone else deleted or changed", async () => {
    const fixture = await filledSource();
    await fixture.index();
    await fixture.sql`delete from copyforcejob where jobid % 97 = 0 and jobid < 2000`;
    await fixture.sql`update copyforcejobtable set nread = 0 where jobid between 4100 and 4200`;
    for (let pass = 0; pass < 6; pass++) await indexSource(fixture.source, {}, NEVER);
    await expectExactTotals(fixture);
  });

  it("at once when the source is reset and its ids are used again", async () => {
    const fixture = await filledSource();
    await fixture.index();
    await fixture.sql`truncate copyforcejob, copyforcejobtable`;
    await insertRandomJobs(fixture.sql, { count: 3300, days: 150, seed: 0.1 });
    await expectExactTotals(fixture);
    await indexSource(fixture.source, {}, NEVER);
    expect(await indexedJobs(fixture)).toBeGreaterThan(3200);
    await expectExactTotals(fixture);
  });

  it("with no keys on the child tables", async () => {
    const fixture = await filledSource();
    await fixture.sql`alter table copyforcejobtable drop constraint copyforcejobtable_pkey`;
    await fixture.index();
    await expectExactTotals(fixture);
  });

  it("with dates that make no sense", async () => {
    const fixture = await addCopyStormSource();
    await fixture.sql`insert into copyforcejob (jobid, starttime, ncopied) values
      (1, '-infinity', 1), (2, '0001-01-01', 2), (3, '2020-01-01', 4), (4, 'infinity', 8)`;
    await fixture.index();
    const log = await openLog(ADMIN, fixture.source);
    const copied = async (range: TimeRange) =>
      (await readTotals(log, JOB_SUMMARY, { range, measures: ["copied"] }))[0]?.copied;
    expect(await copied(ALL_TIME)).toBe(15);
    expect(await copied({ from: new Date("1900-01-01"), to: new Date("2999-01-01") })).toBe(4);
    expect(bucketsOver(ALL_TIME, await readExtent(log)).periods.length).toBeLessThan(133);
  });

  it("and nothing stays behind when every job is forgotten", async () => {
    const fixture = await filledSource();
    await fixture.index();
    await store().transaction((tx) => forgetJobs(tx, fixture.source.id, "jobs", ALL_IDS));
    const left = await store()
      .$client`select from stormlog.table_totals t join stormlog.indexed_logs l on l.id = t.log_id
      where l.source_id = ${fixture.source.id} and block is not null`;
    expect(left.count).toBe(0);
    await expectPlainSql(fixture, ALL_TIME);
  });
});
