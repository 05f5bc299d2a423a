import { afterAll, beforeAll, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { createCopyStormDatabase, createDatabase, type TestDatabase } from "@/testing/database";
import { advance } from "./advance";
import { loadWorkload } from "./load-workload";
import { demoStory } from "./stories/demo-story";

const ORIGIN = Date.UTC(2027, 2, 10, 9, 31);
const END = ORIGIN + 3 * DAY;
const TABLES = ["job", "jobtable", "jobexception", "ddllog", "fieldhistory", "medicjob", "medicjobexception"];

// Three weeks hold every event of the story but the first upgrade.
const story = { ...demoStory(new Date(ORIGIN)), begins: Date.UTC(2027, 1, 17) };

let atOnce: TestDatabase;
let inSteps: TestDatabase;

beforeAll(async () => {
  [atOnce, inSteps] = await Promise.all([createCopyStormDatabase(), createCopyStormDatabase()]);
  await advance(atOnce.sql, story, new Date(END));
});
afterAll(() => Promise.all([atOnce.drop(), inSteps.drop()]));

async function contents({ sql }: TestDatabase) {
  const digest = (table: string) =>
    sql`select count(*)::int, md5(string_agg(t::text, '' order by t::text)) from ${sql(`copyforce${table}`)} as t`;
  return (await Promise.all(TABLES.map(digest))).map(([row]) => row);
}

test("a job is running at every step, and steps and pauses give the same rows as one call", async () => {
  for (let now = ORIGIN; now < ORIGIN + 4 * HOUR; now += 7 * MINUTE) {
    await advance(inSteps.sql, story, new Date(now));
    const [jobs] = await inSteps.sql`
      select count(*) filter (where elapsedtime is null and starttime > ${new Date(now - 2 * HOUR)})::int as running,
        count(*) filter (where greatest(starttime, endtime) > ${new Date(now)})::int as future from copyforcejob`;
    expect(jobs.running).toBeGreaterThan(0);
    expect(jobs.future).toBe(0);
  }
  await advance(inSteps.sql, story, new Date(END));
  await advance(inSteps.sql, story, new Date(ORIGIN));

  const expected = await contents(atOnce);
  expect(await contents(inSteps)).toEqual(expected);
  expect(expected.slice(0, -1).every(({ count }) => count > 0)).toBe(true);
});

test("purged jobs never come back, not even one that was running", async () => {
  const [{ last }] = await inSteps.sql`select max(jobid) as last from copyforcejob`;
  await inSteps.sql`truncate copyforcejob, copyforcejobtable`;
  await advance(inSteps.sql, story, new Date(END + 3 * HOUR));
  const [firstIds] = await inSteps.sql`
    select (select min(jobid) from copyforcejob) as job, (select min(jobid) from copyforcejobtable) as table`;
  expect(firstIds).toEqual({ job: last + 1, table: last + 1 });
});

test("every job's figures are the sums of its rows", async () => {
  const wrong = await atOnce.sql`
    select jobid from copyforcejob j
    where (ncopied, ndeleted, nfieldhistory) <> (
        select coalesce(sum(ncopied), 0), coalesce(sum(ndeleted), 0), coalesce(sum(nfieldhistory), 0)
        from copyforcejobtable where jobid = j.jobid)
      or nexceptions <> (select count(*) from copyforcejobexception where jobid = j.jobid)`;
  expect(wrong).toHaveLength(0);
  const [history] = await atOnce.sql`
    select count(*) = (select sum(nfieldhistory) from copyforcejob) as agrees from copyforcefieldhistory`;
  expect(history.agrees).toBe(true);
});

test("a workload has exactly its stated size", async () => {
  const { sql, drop } = await createDatabase();
  await loadWorkload(sql, "small");
  const [size] = await sql`
    select count(*)::int as jobs, count(distinct configfilename)::int as configs,
      count(*) filter (where nexceptions > 0)::int as troubled, count(elapsedtime)::int as finished,
      (select array[count(*), count(distinct tablename)]::int[] from copyforcejobtable) as tables,
      (select count(*)::int from copyforcejobexception) as exceptions,
      (select count(*)::int from copyforcefieldhistory) as changes
    from copyforcejob`;
  await drop();
  expect(size).toEqual({
    jobs: 5000,
    configs: 5,
    troubled: 100,
    finished: 5000,
    tables: [100_000, 300],
    exceptions: 1200,
    changes: 100_000,
  });
});
