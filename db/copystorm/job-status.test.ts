import { expect, test } from "vitest";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";

setUpStore();

/** Times are in hours before now. */
type Row = {
  start: number;
  end?: number;
  elapsed?: number;
  exceptions?: number;
  name?: string | null;
  directory?: string;
};

const finished = { start: 2, end: 1, elapsed: 3600 };

const CASES: Record<string, [status: string, first: Row, ...later: Row[]]> = {
  finished: ["ok", finished],
  "finished with exceptions": ["exceptions", { ...finished, exceptions: 2 }],
  "no end": ["running", { start: 3 }],
  "an end that is still moving": ["running", { start: 30, end: 1 }],
  "silent for 23 hours": ["running", { start: 23 }],
  "silent for 25 hours": ["interrupted", { start: 26, end: 25, exceptions: 1 }],
  "a later job of the config finished": ["interrupted", { start: 3 }, finished],
  "a later job of the config is unfinished": ["running", { start: 3 }, { start: 2, end: 1 }],
  "a later job of another name finished": ["running", { start: 3 }, { ...finished, name: "other" }],
  "a later job of another directory finished": ["running", { start: 3 }, { ...finished, directory: "/other" }],
  "no name, and a later job without one finished": [
    "interrupted",
    { start: 3, name: null },
    { ...finished, name: null },
  ],
  "no name, and a later job with one finished": ["running", { start: 3, name: null }, finished],
};

async function jobsOf(source: string) {
  return (await listJobs(ADMIN, jobFiltersSchema.parse({ source, sort: "id", limit: "100" }))).items;
}

test("a job's status follows from its row and from the later jobs of its config", async () => {
  const { sql, source } = await addCopyStormSource();
  const ago = (hours?: number) => sql`now()::timestamp - ${hours ?? null}::float8 * interval '1 hour'`;
  for (const [index, [label, [, ...rows]]] of Object.entries(CASES).entries()) {
    for (const [
      turn,
      { start, end, elapsed = null, exceptions = 0, name = "sales", directory = label },
    ] of rows.entries()) {
      await sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime, nexceptions, configfilename, configfiledir)
        values (${index * 10 + turn}, ${ago(start)}, ${ago(end)}, ${elapsed}, ${exceptions}, ${name}, ${directory})`;
    }
  }
  const jobs = await jobsOf(source.name);
  const found = Object.keys(CASES).map((label, index) => [label, jobs.find(({ id }) => id === index * 10)?.status]);
  expect(found).toEqual(Object.entries(CASES).map(([label, [status]]) => [label, status]));
  expect(jobs.filter(({ status, endedAt }) => ["running", "interrupted"].includes(status) && endedAt)).toEqual([]);
});

test("a table that was copied lately keeps an old job running", async () => {
  const { sql, source } = await addCopyStormSource();
  await sql`insert into copyforcejob (jobid, starttime) values (1, now() - interval '40 h'), (2, now() - interval '40 h')`;
  await sql`insert into copyforcejobtable (jobid, tablename, starttime)
    values (1, 'Case', now() - interval '1 h'), (2, 'Case', now() - interval '30 h')`;
  expect(await jobsOf(source.name)).toMatchObject([{ status: "running" }, { status: "interrupted" }]);
});
