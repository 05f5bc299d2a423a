import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { encodeCursor } from "@/db/paging/cursor";
import { parseInput } from "@/lib/input";
import { DAY } from "@/lib/time/duration";
import { allPages } from "@/testing/all-pages";
import { insertRandomJobs } from "@/testing/random-jobs";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";
import { countJobs } from "./count-jobs";
import { jobFiltersSchema } from "./job-filters";
import { JOB_SORT_KEYS } from "./job-sort";
import { listJobs } from "./list-jobs";

setUpStore();

let east;
let west;

beforeAll(async () => {
  east = await addCopyStormSource({ name: "east" });
  west = await addCopyStormSource({ name: "west" });
  await insertRandomJobs(east.sql, { count: 240, days: 6 });
  await insertRandomJobs(west.sql, { count: 90, days: 6, seed: 0.2 });
  await east.index();
});

const list = (fields: object) => listJobs(ADMIN, parseInput(jobFiltersSchema, fields));

function listAll(fields: object, betweenPages = async () => {}) {
  return allPages((cursor) => list({ ...fields, cursor }).finally(betweenPages));
}

const idsOf = (rows) => rows.map((row) => row.id);

it.each([
  ["-id", "jobid desc"],
  ["startedAt", "starttime nulls last, jobid"],
  ["-startedAt", "starttime desc nulls last, jobid desc"],
  ["-copied", "ncopied desc nulls last, jobid desc"],
  ["duration", "coalesce(elapsedtime, extract(epoch from endtime - starttime)) nulls last, jobid"],
  ["config", "configfilename nulls last, jobid"],
])("pages by %s as plain SQL orders", async (sort, order) => {
  const expected = await east.sql.unsafe(`select jobid as id from copyforcejob order by ${order}`);
  expect(idsOf(await listAll({ source: "east", sort, limit: 17 }))).toEqual(idsOf(expected));
});

it("gives every job of every source once, under any sort and page size", async () => {
  const sorts = JOB_SORT_KEYS.flatMap((key) => [key, `-${key}`]);
  const limits = fc.sample(fc.integer({ min: 30, max: 120 }), { seed: 1, numRuns: sorts.length });
  for (const [index, sort] of sorts.entries()) {
    const keys = (await listAll({ sort, limit: limits[index] })).map(({ source, id }) => `${source} ${id}`);
    expect([sort, keys.length, new Set(keys).size]).toEqual([sort, 330, 330]);
  }
});

it("merges sources in order", async () => {
  const copied = (await listAll({ sort: "-copied", limit: 41 })).map((job) => job.copied ?? -1);
  expect(copied).toEqual(copied.toSorted((a, b) => b - a));
});

it("filters, counts and buckets as plain SQL does", async () => {
  const from = new Date(Date.now() - 4.3 * DAY);
  const fields = { source: "east", from: from.toISOString(), config: "sales", table: "Lead", minDuration: "30s" };
  const expected = await east.sql`select jobid as id from copyforcejob j
    where starttime >= ${from} and configfilename = 'sales' and coalesce(elapsedtime, 90) >= 30
      and exists (select from copyforcejobtable t where t.jobid = j.jobid and tablename = 'Lead') order by jobid desc`;
  expect(expected.length).toBeGreaterThan(5);
  expect(idsOf(await listAll({ ...fields, limit: 7 }))).toEqual(idsOf(expected));

  const { total, histogram } = await countJobs(ADMIN, parseInput(jobFiltersSchema, fields));
  expect(total).toBe(expected.length);
  for (const bucket of histogram.filter(({ counts }) => counts.ok).slice(0, 5)) {
    const listed = await listAll({
      ...fields,
      status: "ok",
      from: bucket.from.toISOString(),
      to: bucket.to.toISOString(),
    });
    expect(listed.length).toBe(bucket.counts.ok);
  }
});

it("counts a facet under every filter but its own", async () => {
  const { facets } = await countJobs(
    ADMIN,
    parseInput(jobFiltersSchema, { source: "east", version: "10.1", config: "sales" }),
  );
  const expected =
    await east.sql`select copystormversion as value, count(*)::int from copyforcejob where configfilename = 'sales' group by 1`;
  expect(Object.fromEntries(facets.version.map(({ value, count }) => [value, count]))).toEqual(
    Object.fromEntries(expected.map(Object.values)),
  );
  expect(facets.config).toHaveLength(6);
});

it("takes search text literally, and lets no visitor search what is withheld", async () => {
  expect((await list({ q: "%" })).items).toEqual([]);
  expect((await list({ q: "/ETC/1" })).items).not.toEqual([]);
  const visitor = { kind: "visitor", sourceIds: [east.source.id], seesText: true } as const;
  expect((await listJobs(visitor, parseInput(jobFiltersSchema, { q: "/etc/1" }))).items).toEqual([]);
});

it("answers any made-up cursor with a page or a message", async () => {
  const positions = fc.array(fc.option(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("1", "1e99", "\0"))), {
    maxLength: 3,
  });
  const cursors = fc.oneof(
    fc.string({ minLength: 1 }),
    positions.map((position) => encodeCursor("startedAt", new Map([["east", position]]))),
  );
  await fc.assert(
    fc.asyncProperty(cursors, (cursor) =>
      list({ sort: "startedAt", cursor }).then(
        (page) => page.items.length <= 50,
        (error) => error.kind === "invalid" && error.message.startsWith("cursor:"),
      ),
    ),
    { seed: 2, numRuns: 60 },
  );
});

it("loses and repeats nothing while jobs arrive", async () => {
  const before = await west.sql`select jobid as id from copyforcejob order by jobid desc`;
  const arrive = () =>
    west.sql`insert into copyforcejob (jobid, starttime) select max(jobid) + 1, now() from copyforcejob`;
  expect(idsOf(await listAll({ source: "west", limit: 20 }, arrive))).toEqual(idsOf(before));
});
