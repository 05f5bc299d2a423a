import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import type { Visitor } from "@/lib/access";
import { allPages } from "@/testing/all-pages";
import { exceptionsOf, groupsOf, throwFault } from "@/testing/exceptions";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { databaseFault } from "@/testing/tracebacks";
import { exceptionFiltersSchema, groupFiltersSchema } from "./exception-filters";
import type { ExceptionItem } from "./exception-item";
import { findException, streamTraceback } from "./find-exception";
import { findGroup } from "./find-group";
import { readGroupChanges } from "./group-changes";
import { listJobExceptions } from "./list-exceptions";
import { listGroups } from "./list-groups";

setUpStore();

let main: Awaited<ReturnType<typeof addCopyStormSource>>;

const nameOf = ({ stream, jobKey, id }: ExceptionItem) => `${stream} ${jobKey} ${id}`;

// No key, repeated and missing ids, missing times and text, a job that is gone, and Medic's beside CopyStorm's.
beforeAll(async () => {
  main = await addCopyStormSource({ name: "main" });
  await main.sql.unsafe(`
    alter table copyforcejobexception drop constraint copyforcejobexception_pkey, alter exceptionid drop not null;
    insert into copyforcejob (jobid, starttime, endtime, elapsedtime, configfilename, copystormversion)
      select id, timestamp '2026-01-01' + id * interval '1 day', timestamp '2026-01-01' + id * interval '1 day', 1, 'c' || id % 2, 'v' || id / 3
      from generate_series(1, 4) as id;
    insert into copyforcejobexception values (9, null, null, null, null, null), (9, null, null, null, null, null), (9, 'x', '', '', '', 'infinity');
    insert into copyforcemedicjob (jobid, starttime) values (1, '2026-01-03');
    insert into copyforcemedicjobexception select 1, n, 'Medic 100% failed', null, '2026-01-03' from generate_series(0, 2) as n`);
  await main.sql`insert into copyforcejobexception
    select jobid, n, 'T' || n % 3, 'Batch ' || n, case when n % 2 = 0 then ${databaseFault("deadlock detected", "Zoë")} end,
      case when n % 4 > 0 then starttime + n % 2 * interval '1 microsecond' end
    from copyforcejob, generate_series(0, 11) as n`;
  await main.index();
});

async function plainSql({ q, table, from }: { q?: string; table?: string; from?: string }) {
  const rows = await main.sql`select concat_ws(' ', stream, jobid, coalesce(id, '')) as name from (
      select 'jobs' as stream, jobid, exceptionid as id, tablename, message, traceback, coalesce(exceptiontime, starttime) as at
        from copyforcejobexception left join copyforcejob using (jobid)
      union all select 'medic', jobid, exceptionid::text, null, message, traceback, exceptiontime from copyforcemedicjobexception) as e
    where strpos(lower(concat_ws(E'\n', message, traceback, tablename)), ${q?.toLowerCase() ?? ""}) > 0
      and (${table ?? null}::text is null or tablename = ${table ?? null})
      and (${from ?? null}::text is null or (at >= ${from ?? null}::text::timestamp and isfinite(at)))`;
  return rows.map((row) => row.name).sort();
}

test("pages and group counts add up to what plain SQL finds, under any filters", async () => {
  const filters = fc.record(
    {
      q: fc.constantFrom("batch 1", "DEADLOCK", "BatchWriter.java:52", "zoë", "100%", "_", "t2", "nothing at all"),
      table: fc.constantFrom("T0", "T2"),
      from: fc.constantFrom("2026-01-03", "2026-01-05"),
    },
    { requiredKeys: [] },
  );
  const check = fc.asyncProperty(filters, fc.integer({ min: 2, max: 30 }), async (chosen, limit) => {
    const expected = await plainSql(chosen);
    const items = await allPages((cursor) => exceptionsOf("main", { ...chosen, limit, cursor }));
    expect(items.map(nameOf).sort()).toEqual(expected);
    const groups = await groupsOf("main", chosen);
    expect(groups.reduce((sum, group) => sum + group.count, 0)).toBe(expected.length);
  });
  await fc.assert(check, { seed: 4, numRuns: 25, examples: [[{}, 1]] });
});

test("a job's exceptions come in numeric order", async () => {
  const log = await openLog(VIEWER, "main");
  const items = await allPages((cursor) => listJobExceptions(log, { key: 2 }, { cursor, limit: 5 }));
  expect(items.map((item) => item.id).join()).toBe("0,1,2,3,4,5,6,7,8,9,10,11");
});

test.each(["status", "-count", "count", "lastSeen", "-firstSeen"])("groups page by %s", async (sort) => {
  const whole = await listGroups(VIEWER, groupFiltersSchema.parse({ source: "main", sort }));
  const paged = await allPages(
    async (cursor) =>
      (await listGroups(VIEWER, groupFiltersSchema.parse({ source: "main", sort, cursor, limit: 1 }))).page,
  );
  expect(paged.map((group) => group.id)).toEqual(whole.page.items.map((group) => group.id));
  expect(whole).toMatchObject({ groupCount: 4, exceptionCount: 54 });
});

test("a group says where and when it happened, and lists its occurrences", async () => {
  const [{ id = "" } = {}] = await groupsOf("main", { q: "deadlock" });
  const group = await findGroup(VIEWER, id, exceptionFiltersSchema.parse({ source: "main" }));
  expect(group).toMatchObject({
    count: 24,
    firstSeen: new Date("2026-01-02T00:00Z"),
    lastSeen: new Date("2026-01-05T00:00Z"),
    latest: { jobKey: 4, id: "10" },
  });
  expect(group.trend.filter(Boolean).reduce((a, b) => a + b)).toBe(24);
  expect(
    group.shares
      .map(({ name, count }) => `${name}=${count}`)
      .sort()
      .join(),
  ).toBe("T0=8,T1=8,T2=8,c0=12,c1=12,v0=12,v1=12");
  const items = await allPages((cursor) => exceptionsOf("main", { group: id, cursor, limit: 7 }));
  expect(items.map(nameOf).sort()).toEqual(await plainSql({ q: "deadlock" }));

  const narrowed = await findGroup(VIEWER, id, exceptionFiltersSchema.parse({ table: "Other" }));
  expect(narrowed).toMatchObject({ title: group.title, count: 0, latest: null });
  await expect(findGroup(VIEWER, "0".repeat(16), exceptionFiltersSchema.parse({}))).rejects.toThrow(
    "no such exception group",
  );
});

test("an exception is found and downloaded by its address", async () => {
  const address = { source: "main", stream: "jobs", jobKey: "3", id: "2" };
  expect(await findException(VIEWER, address)).toMatchObject({
    jobId: "3",
    table: "T2",
    knownFault: { id: "deadlock" },
  });
  expect(await new Response(await streamTraceback(VIEWER, address)).text()).toBe(
    databaseFault("deadlock detected", "Zoë"),
  );
  expect(await findException(VIEWER, { ...address, jobKey: 9, id: "-" })).toMatchObject({ jobId: null, at: null });
  for (const wrong of [{ id: "99" }, { id: "\0" }, { jobKey: "1e99" }, { stream: "other" }]) {
    await expect(findException(VIEWER, { ...address, ...wrong })).rejects.toThrow("no such exception");
  }
});

test("a link without text shows labels, and no search reveals more", async () => {
  const { source, sql } = await addCopyStormSource({ name: "shared" });
  await throwFault(sql, { job: 1, code: "QUERY_TIMEOUT", text: "hidden words" });
  const visitor: Visitor = { kind: "visitor", sourceIds: [source.id], seesText: false };
  const [group] = await groupsOf("shared", {}, visitor);
  const seen = [
    await findGroup(visitor, group?.id ?? "", exceptionFiltersSchema.parse({})),
    (await exceptionsOf("shared", { group: group?.id }, visitor)).items[0],
    (await listJobExceptions(await openLog(visitor, source), { key: 1 }, { limit: 5 })).items[0],
    await findException(visitor, { source: "shared", stream: "jobs", jobKey: 1, id: "0" }),
  ];
  for (const item of [group, ...seen]) {
    expect(item?.label).toBe("UnexpectedErrorFault · QUERY_TIMEOUT");
    expect(JSON.stringify(item)).not.toContain("hidden");
  }
  expect(await groupsOf("shared", { q: "hidden" }, visitor)).toEqual([]);
  expect((await exceptionsOf("shared", { q: "hidden" }, visitor)).items).toEqual([]);
  expect(await groupsOf("shared", { q: "hidden" })).toHaveLength(1);
});

test("searches the source itself while much is still to be indexed", async () => {
  const { sql } = await addCopyStormSource({ name: "backlog" });
  await sql`insert into copyforcejobexception (jobid, exceptionid, traceback) select 1, n, 'Row ' || n || '.' from generate_series(1, 1001) as n`;
  expect((await exceptionsOf("backlog", { q: "ROW 77." })).items).toMatchObject([{ id: "77", groupId: null }]);
});

test("a group points to what changed in its table just before it began", async () => {
  const { sql } = await addCopyStormSource({ name: "altered" });
  await sql`insert into copyforceddllog (tablename, traceback, applydate) values
    ('account', 'x', now() - interval '10 days 1 hour'), ('Lead', null, now() - interval '10 days 1 hour'),
    ('Account', null, now() - interval '12 days'), ('Account', null, now() - interval '5 days')`;
  await throwFault(sql, { job: 1, code: "AFTER_AN_ALTER", ago: "10 days" });
  const [{ id = "" } = {}] = await groupsOf("altered");
  const { suspects, markers } = await readGroupChanges(
    VIEWER,
    await findGroup(VIEWER, id, exceptionFiltersSchema.parse({})),
  );
  expect(suspects.map((marker) => marker.label)).toEqual(["1 schema change, 1 failed"]);
  expect(markers.map((marker) => marker.label)).toEqual(["1 schema change"]);
});
