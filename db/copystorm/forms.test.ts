import type { Sql } from "postgres";
import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { exceptions, fieldChanges, schemaChanges } from "@/db/log/shape";
import { countJobs } from "@/db/queries/jobs/count-jobs";
import { findJob, readJobTables } from "@/db/queries/jobs/find-job";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { JOB_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";
import { indexSource } from "@/services/indexer/index-source";
import { allPages } from "@/testing/all-pages";
import { addLogin, EQUIVALENT_FORMS, makeOldVersion, repoint, retype } from "@/testing/copystorm-forms";
import { ADMIN, addCopyStormSource, NEVER, setUpStore } from "@/testing/store";

setUpStore();

async function fill(sql: Sql) {
  await sql.unsafe(`
    insert into copyforcejob (jobid, starttime, endtime, elapsedtime, ncopied, nexceptions, narchived, configfilename, configfiledir)
    select n, start, start + interval '90 s', 90, n * 10, (n % 5 = 0)::int, 1, (array['sales', 'support', null])[1 + n % 3], '/etc'
    from generate_series(1, 30) as n, lateral (select timestamp '2024-03-01 23:30' + n * interval '1 day' as start) as t;
    insert into copyforcejobtable (jobid, tablename, starttime, endtime, endtimestamp, nread, ncopied, elapsedtime, startsize, endsize)
    select jobid, name, starttime, endtime, endtime - interval '1 min', jobid, 2000000000, 90, 5e9, 6e9
    from copyforcejob, unnest(array['Account', 'Case']) as name;
    insert into copyforcejobexception select jobid, '0', 'Case', 'Timed out', 'at Reader.read()', endtime from copyforcejob where nexceptions > 0;
    insert into copyforceddllog values ('Case', 'alter table case add x text', 'Refused', '2024-03-05 10:00');
    insert into copyforcefieldhistory (id, tablename, fieldname, newvalue, createddate) values ('500', 'Case', 'Status', 'New', '2024-03-06 10:00');
    insert into copyforcemedicjob (jobid, starttime, endtime, toolname, status) values (1, '2024-03-07 10:00', '2024-03-07 10:05', 'fixDeleted', 'Error');
    insert into copyforcemedicjobexception values (1, 0, 'No access', null, '2024-03-07 10:05')`);
}

/** Something of everything that pages read. */
async function readAll(source: string, ref = "10") {
  const filters = (more = {}) => jobFiltersSchema.parse({ source, limit: "7", ...more });
  const list = async (more = {}, stream: "jobs" | "medic" = "jobs") => {
    const jobs = await allPages((cursor) => listJobs(ADMIN, filters({ ...more, cursor }), stream));
    return jobs.map(({ source: _, ...job }) => job);
  };
  const log = await openLog(ADMIN, source);
  const { source: _, ...job } = await findJob(log, ref);
  const { total, facets } = await countJobs(ADMIN, filters());
  const tableTotals = await readTotals(log, TABLE_SUMMARY, {
    range: ALL_TIME,
    by: ["name"],
    measures: ["read", "copied", "growth", "lagSeconds"],
  });
  return {
    jobs: await list(),
    byCopied: await list({ sort: "-copied" }),
    inRange: await list({ from: "2024-03-10T00:00:00Z", to: "2024-03-12T23:30:00Z" }),
    found: await list({ q: "timed OUT", table: "Case" }),
    medic: await list({}, "medic"),
    job,
    tables: await readJobTables(log, job),
    total,
    statuses: facets.status,
    jobTotals: await readTotals(log, JOB_SUMMARY, { range: ALL_TIME, measures: ["runs", "copied", "seconds"] }),
    tableTotals: tableTotals.sort((a, b) => String(a.name).localeCompare(String(b.name))),
    exceptions: await log.db
      .select({ jobId: exceptions.jobId, at: exceptions.at })
      .from(log.exceptions)
      .orderBy(exceptions.jobId),
    ddl: await log.db.select({ failed: schemaChanges.failed, at: schemaChanges.at }).from(log.schemaChanges),
    history: await log.db.select({ value: fieldChanges.newValue, at: fieldChanges.at }).from(log.fieldChanges),
  };
}

async function filledSource(options = {}) {
  const added = await addCopyStormSource(options);
  await fill(added.sql);
  return { ...added, name: added.source.name };
}

let usual: Awaited<ReturnType<typeof readAll>>;
beforeAll(async () => {
  usual = await readAll((await filledSource()).name);
});

test("the usual form reads as it was written", () => {
  expect(usual).toMatchObject({
    total: 30,
    job: { id: 10, status: "exceptions", config: "support", startedAt: new Date("2024-03-11T23:30Z"), copied: 100 },
    inRange: [{ id: 10 }, { id: 9 }],
    found: [30, 25, 20, 15, 10, 5].map((id) => ({ id })),
    medic: [{ status: "failed", statusWord: "Error", seconds: 300 }],
    jobTotals: [{ runs: 30, copied: 4650, seconds: 2700 }],
    tableTotals: ["Account", "Case"].map((name) => ({ name, read: 465, copied: 6e10, growth: 3e10, lagSeconds: 1800 })),
    ddl: [{ failed: true, at: new Date("2024-03-05T10:00Z") }],
    history: [{ value: "New", at: new Date("2024-03-06T10:00Z") }],
  });
});

test.each(Object.entries(EQUIVALENT_FORMS))("with %s it reads the same, live and indexed", async (_, reshape) => {
  const { sql, name, index } = await filledSource();
  await reshape(sql);
  expect(await readAll(name)).toEqual(usual);
  await index();
  expect(await readAll(name)).toEqual(usual);
});

test("zoneless timestamps are read in the source's zone, across a change of its clocks", async () => {
  const { sql, name, index } = await filledSource({ timeZone: "America/New_York" });
  await retype(
    sql,
    "timestamp without time zone",
    "timestamp",
    (column) => `${column} at time zone 'UTC' at time zone 'America/New_York'`,
  );
  await index();
  expect(await readAll(name)).toEqual(usual);
});

test("the source's zone doesn't move timestamps that have their own", async () => {
  const { sql, name } = await filledSource({ timeZone: "Asia/Tokyo" });
  await EQUIVALENT_FORMS["timestamps with a zone"](sql);
  expect(await readAll(name)).toEqual(usual);
});

test("a read-only role reads and indexes everything", async () => {
  const { sql, url, source, name } = await filledSource();
  const login = await addLogin(sql, url, "select");
  await sql.unsafe(`alter role ${login.user} set default_transaction_read_only = on`);
  await indexSource(await repoint(source, login), { thorough: true }, NEVER);
  expect(await readAll(name)).toEqual(usual);
});

test("what an older version lacks is absent, not zero, and its jobs end with their endTime", async () => {
  const { sql, name, index } = await filledSource();
  await makeOldVersion(sql);
  await index();
  expect(await readAll(name)).toMatchObject({
    jobs: usual.jobs.map((job) => ({ ...job, snapshots: null })),
    jobTotals: usual.jobTotals,
    tableTotals: usual.tableTotals.map((totals) => ({ ...totals, growth: null })),
    medic: [],
    ddl: [],
    history: [],
  });
});

test("NULL in every column that may hold it", async () => {
  const { sql, source, index } = await addCopyStormSource();
  await sql.unsafe(`
    insert into copyforcejob (jobid) values (1), (2);
    insert into copyforcejobtable (jobid, tablename) values (1, 'Case');
    insert into copyforcejobexception (jobid, exceptionid) values (1, '0');
    insert into copyforceddllog default values;
    insert into copyforcefieldhistory default values;
    insert into copyforcemedicjob (jobid) values (1);
    insert into copyforcemedicjobexception (jobid, exceptionid) values (1, 0)`);
  const live = await readAll(source.name, "1");
  expect(live).toMatchObject({
    total: 2,
    jobs: [2, 1].map((id) => ({
      id,
      status: "interrupted",
      config: null,
      startedAt: null,
      seconds: null,
      copied: null,
    })),
    inRange: [],
    tables: [{ name: "Case", read: null, lagSeconds: null }],
    jobTotals: [{ runs: 2, copied: null, seconds: null }],
    ddl: [{ failed: false, at: null }],
  });
  await index();
  expect(await readAll(source.name, "1")).toEqual(live);
});

test("empty tables", async () => {
  const { source, index } = await addCopyStormSource();
  await index();
  const filters = jobFiltersSchema.parse({ source: source.name });
  expect(await listJobs(ADMIN, filters)).toEqual({ items: [], nextCursor: null, unavailable: [] });
  expect(await countJobs(ADMIN, filters)).toMatchObject({ total: 0, facets: { status: [], config: [] } });
});

test("columns that are added while we run break no query, and a known one starts to show", async () => {
  const { sql, name } = await filledSource();
  await sql`alter table copyforcejob drop narchived`;
  const before = await readAll(name);
  await EQUIVALENT_FORMS["unknown columns"](sql);
  expect(await readAll(name)).toEqual(before);

  await sql`alter table copyforcejob add narchived integer default 1`;
  await expect
    .poll(async () => (await findJob(await openLog(ADMIN, name), "10")).snapshots, { timeout: 60_000, interval: 500 })
    .toBe(1);
});
