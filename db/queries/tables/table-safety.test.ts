import { beforeAll, describe, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { readFailingTables } from "./failing-tables";
import { readTableGrid } from "./table-grid";
import { readTableSafety } from "./table-safety";

setUpStore();

// A job a column: `+` a good copy, `x` an exception and no row, `!` a row and two exceptions, `?` a row with no end.
// Jobs 1 to 6 are one config's, 7 is another's, and 8 is the first config's again and was killed.
const HISTORY = {
  Steady: "++++++..",
  Quiet: "+.......",
  Recovered: "+xx+....",
  Broken: "++x!xx..",
  Never: "....xx..",
  Dropped: "+x......",
  Elsewhere: "+xxxxx+.",
  Unfinished: "+++++..?",
  Newly: "++++++.x",
};
const FIRST_START = Date.now() - 9.5 * DAY;
const start = (job: number) => new Date(FIRST_START + job * DAY);
const after = (job: number, ms: number) => new Date(start(job).getTime() + ms);

let fixture: Awaited<ReturnType<typeof addCopyStormSource>>;
const open = () => openLog(VIEWER, fixture.source);

beforeAll(async () => {
  fixture = await addCopyStormSource();
  const { sql } = fixture;
  for (let job = 1; job <= 8; job++) {
    await sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime, nexceptions, configfilename)
      values (${job}, ${start(job)}, ${after(job, HOUR)}, ${job === 8 ? null : 3600}, 0, ${job === 7 ? "other" : "main"})`;
    await sql`insert into copyforcejobexception (jobid, exceptionid) values (${job}, 'of no table')`;
    for (const [name, marks] of Object.entries(HISTORY)) {
      const mark = marks[job - 1];
      if ("+!?".includes(mark)) {
        await sql`insert into copyforcejobtable (jobid, tablename, endtime, endtimestamp, endsize, ncopied)
          values (${job}, ${name}, ${mark === "?" ? null : after(job, MINUTE)}, ${after(job, -MINUTE)}, ${job * 3e9}, ${job})`;
      }
      for (const id of { x: [name], "!": [name, `${name} again`] }[mark] ?? []) {
        await sql`insert into copyforcejobexception (jobid, exceptionid, tablename) values (${job}, ${id}, ${name})`;
      }
    }
  }
});

describe.each(["before indexing", "after indexing"])("%s", (stage) => {
  beforeAll(() => (stage === "after indexing" ? fixture.index() : undefined));

  test("each table has its state, last good job and streak", async () => {
    const safety = [...(await readTableSafety(await open()))];
    expect(
      Object.fromEntries(safety.map(([name, { state, lastGoodJob, streak }]) => [name, [state, lastGoodJob, streak]])),
    ).toEqual({
      Steady: ["copied", "6", 0],
      Quiet: ["copied", "1", 0],
      Recovered: ["copied", "4", 0],
      Broken: ["failing", "2", 4],
      Never: ["failing", null, 2],
      Dropped: ["unconfirmed", "1", 1],
      Elsewhere: ["copied", "7", 0],
      Unfinished: ["copied", "5", 0],
      Newly: ["failing", "6", 1],
    });
  });

  test("failing tables come with their recovery points, the longest streak first", async () => {
    const failing = await readFailingTables(await open());
    expect(failing.map(({ name }) => name)).toEqual(["Broken", "Never", "Newly"]);
    expect(failing[0]).toMatchObject({
      lastGoodAt: after(2, MINUTE),
      reachedAt: after(2, -MINUTE),
      size: 6e9,
      failingSince: start(3),
      lastFailedJob: "6",
    });
  });
});

test("a log whose ids don't follow time gives the same answers by time", async () => {
  const unindexed = await addCopyStormSource();
  for (const table of ["copyforcejob", "copyforcejobtable", "copyforcejobexception"]) {
    const [{ rows }] = await fixture.sql`select json_agg(t)::text as rows from ${fixture.sql(table)} as t`;
    await unindexed.sql.unsafe(
      `insert into ${table} select * from json_populate_recordset(null::${table}, $1::text::json)`,
      [rows],
    );
    await unindexed.sql.unsafe(`update ${table} set jobid = -jobid`);
  }
  const reversed = await readTableSafety({ ...(await openLog(VIEWER, unindexed.source)), idsFollowTime: false });
  for (const [name, { state, streak, lastGoodAt }] of await readTableSafety(await open())) {
    expect(reversed.get(name), name).toMatchObject({ state, streak, lastGoodAt });
  }
});

test("the grid tells quiet tables from failed ones, in the busiest config", async () => {
  const grid = await readTableGrid(await open(), { figure: "copied" });
  expect(grid.jobs.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 8]);
  expect(grid).toMatchObject({ tableCount: 9, failedCount: 6 });
  const [copied, failed] = [(value) => ({ value, failed: false }), (value = null) => ({ value, failed: true })];
  expect(grid.rows[0]).toEqual({
    name: "Broken",
    cells: [copied(1), copied(2), failed(), failed(4), failed(), failed(), null],
  });

  const other = await readTableGrid(await open(), { figure: "copied", config: ["other"], q: "WHERE" });
  expect(other.rows).toEqual([{ name: "Elsewhere", cells: [copied(7)] }]);
});

test("a good copy ends a streak at once, and a purge of it brings the streak back", async () => {
  const brokenNow = async () => (await readTableSafety(await open(), ["Broken"])).get("Broken");
  await fixture.sql`insert into copyforcejob (jobid, starttime, configfilename) values (9, now(), 'main')`;
  await fixture.sql`insert into copyforcejobtable (jobid, tablename, endtime) values (9, 'Broken', now())`;
  expect(await brokenNow()).toMatchObject({ state: "copied", streak: 0, lastGoodJob: "9" });

  await fixture.sql`delete from copyforcejobtable where jobid in (2, 9)`;
  await fixture.index();
  expect(await brokenNow()).toMatchObject({ state: "failing", streak: 4, lastGoodJob: "1" });
});

test("a table that only ever failed counts in CopyStorm, but not in a system that reports no copies", async () => {
  await fixture.sql`delete from copyforcejobtable`;
  await fixture.index();
  const log = await open();
  expect((await readTableSafety(log)).get("Never")).toMatchObject({ state: "failing", streak: 2 });
  expect((await readTableSafety({ ...log, source: { ...log.source, kind: "scribe" } })).size).toBe(0);
});
