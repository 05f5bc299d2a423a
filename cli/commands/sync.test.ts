import type { Sql } from "postgres";
import { expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { leases } from "@/db/schema/leases";
import { store } from "@/db/store";
import { coverageOf } from "@/db/summaries/coverage";
import { JOB_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { DAY } from "@/lib/time/duration";
import { ALL_TIME } from "@/lib/time/time-range";
import { runStormlog, spawnStormlog } from "@/testing/command";
import { groupsOf } from "@/testing/exceptions";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { insertRandomJobs } from "@/testing/random-jobs";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";
import { salesforceFault } from "@/testing/tracebacks";

type Fixture = Awaited<ReturnType<typeof addCopyStormSource>>;

setUpStore();

/** Three blocks of jobs. The first 200 ids have a fault of their own, and every traceback names its job. */
async function filledSource() {
  const fixture = await addCopyStormSource();
  await insertRandomJobs(fixture.sql, { count: 2400, days: 200 });
  await fixture.sql`
    insert into copyforcejobexception
    select jobid, '0', 'Account', code,
      replace(replace(${salesforceFault("THE_CODE", "Refused mark.")}, 'THE_CODE', code), 'mark', 'mark' || jobid || 'x'), starttime
    from copyforcejob, lateral (select case when jobid < 200 then 'EARLY_CODE' else 'USUAL_CODE' end as code) as codes
    where nexceptions > 0 and starttime is not null`;
  return fixture;
}

const sorted = (rows: readonly object[]) => rows.map((row) => JSON.stringify(Object.values(row))).sort();

async function expectPlainSql({ source, sql }: Fixture) {
  const log = await openLog(ADMIN, source);
  for (const range of [ALL_TIME, { from: new Date(Date.now() - 130.5 * DAY), to: null }]) {
    const where = range.from ? sql`j.starttime >= ${range.from}::timestamptz` : sql`true`;
    const jobs = await readTotals(log, JOB_SUMMARY, { range, by: ["config"], measures: ["runs", "copied"] });
    expect(sorted(jobs)).toEqual(
      sorted(
        await sql`select null as bucket, configfilename, count(*)::float8, sum(ncopied)::float8
          from copyforcejob j where ${where} group by 2`,
      ),
    );
    const tables = await readTotals(log, TABLE_SUMMARY, { range, by: ["name"], measures: ["runs", "read"] });
    expect(sorted(tables)).toEqual(
      sorted(
        await sql`select null as bucket, tablename, count(*)::float8, sum(nread)::float8
          from copyforcejob j join copyforcejobtable using (jobid) where ${where} group by 2`,
      ),
    );
  }
  const groups = (await groupsOf(source.name)).map(({ title, count }) => [title.split(":")[0], count]);
  expect(sorted(groups)).toEqual(
    sorted(await sql`select message, count(*)::float8 from copyforcejobexception group by 1`),
  );
}

async function indexedJobs({ source }: Fixture) {
  const { blocks } = await coverageOf(await openLog(ADMIN, source));
  return blocks.reduce((sum, block) => sum + block.jobCount, 0);
}

async function jobsNamedIn(texts: PromiseLike<{ text: string }[]>) {
  const marks = (await texts).flatMap(({ text }) => text.match(/mark\d+x/g) ?? []);
  return [...new Set(marks)].sort();
}

/** Looks at the index's own rows, since a query would bring them up to date first. */
async function expectOnlyPresentText({ source, sql }: Fixture) {
  const indexed = await jobsNamedIn(store().$client`
    select t::text as text from stormlog.exception_texts t where source_id = ${source.id}
    union all select s::text from stormlog.exception_stacks s where source_id = ${source.id}`);
  expect(indexed).toEqual(await jobsNamedIn(sql`select traceback as text from copyforcejobexception`));
  return indexed.length;
}

async function succeed(...args: string[]) {
  const { code, stdout, stderr } = await runStormlog(args);
  expect(code, stderr).toBe(0);
  return stdout;
}

/** The lease is ended by hand, where it would take 15 seconds to run out. */
async function killSyncAt(sql: Sql, name: string, change: string, when: string, commits: boolean) {
  const gate = await closeCommitGate(sql, change, when);
  const { child, finished } = spawnStormlog(["sync", "--source", name]);
  const backend = await gate.reached();
  child.kill("SIGKILL");
  expect((await finished).code).toBeNull();
  if (!commits) await gate.drop(backend);
  await gate.open();
  // This waits for the transaction at the gate to end.
  await sql`drop function wait_at_gate cascade`;
  await sql`drop sequence gate`;
  await store().delete(leases);
}

test("totals equal plain SQL after kill -9 at each step of indexing, and once sync has finished", async () => {
  const fixture = await filledSource();
  const steps = [
    ["insert on stormlog.exception_occurrences", "true", false],
    ["insert on stormlog.indexed_blocks", "new.from_id > 1000", false],
    ["insert on stormlog.indexed_blocks", "new.from_id > 1000", true],
    ["update on stormlog.indexed_logs", "cardinality(new.rolled_months) > 2", false],
  ] as const;
  const indexed = [];
  for (const [change, when, commits] of steps) {
    await killSyncAt(store().$client, fixture.source.name, change, when, commits);
    indexed.push(await indexedJobs(fixture));
    await expectPlainSql(fixture);
  }
  expect(indexed.slice(0, 2)).toEqual([0, 1000]);
  expect(indexed[2]).toBeGreaterThan(1000);

  await succeed("sync", "--source", fixture.source.name);
  expect(await indexedJobs(fixture)).toBeGreaterThan(2250);
  await expectOnlyPresentText(fixture);
  await expectPlainSql(fixture);
});

test("totals equal plain SQL after a purge and its undo, and no purged text stays in the index", async () => {
  const fixture = await filledSource();
  const { name } = fixture.source;
  await fixture.index();
  const textsBefore = await expectOnlyPresentText(fixture);

  const { id, rows } = JSON.parse(await succeed("purge", "--source", name, "--older-than", "100d", "--yes", "--json"));
  expect(rows.CopyForceJobException).toBeGreaterThan(50);
  expect(await expectOnlyPresentText(fixture)).toBe(textsBefore - rows.CopyForceJobException);
  await expectPlainSql(fixture);
  await fixture.index();
  await expectPlainSql(fixture);

  await succeed("restore", id);
  await expectPlainSql(fixture);
  await fixture.index();
  expect(await expectOnlyPresentText(fixture)).toBe(textsBefore);
  await expectPlainSql(fixture);
});
