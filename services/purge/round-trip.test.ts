import fc from "fast-check";
import type { Sql } from "postgres";
import { expect, test } from "vitest";
import { EQUIVALENT_FORMS, makeOldVersion } from "@/testing/copystorm-forms";
import { lostRows, nonZero, readContents } from "@/testing/purge/history";
import { preview, run, sourceWithHistory, undo } from "@/testing/purge/purging";
import { addCopyStormSource, setUpStore } from "@/testing/store";

setUpStore();

const EVERYTHING = { jobs: "90d", ddl: "90d", fieldHistory: "90d" };

// Days ago. None is near a cut-off, so the outcome doesn't depend on how long the test takes.
const days = fc.option(fc.constantFrom(0.5, 5, 50, 50.000001, 150, 150.3, 400), { freq: 8 });
const awkwardText = fc.option(
  fc.string({ unit: fc.constantFrom('"', ",", "\n", "\r", "\\", ".", "N", " ", "é", "😀"), maxLength: 4 }),
);
const jobId = fc.integer({ min: 1, max: 25 });
const job = fc.record({
  id: jobId,
  start: days,
  end: days,
  config: fc.constantFrom("a", "b", null),
  exceptions: fc.nat(1),
});
const child = fc.record({
  id: fc.option(jobId, { freq: 20 }),
  at: days,
  text: awkwardText,
  copies: fc.integer({ min: 1, max: 3 }),
});
const rows = fc.array(child, { maxLength: 30, size: "max" });
const jobs = fc.uniqueArray(job, { selector: ({ id }) => id, maxLength: 20, size: "max" });
const history = fc.record({
  jobs,
  tables: rows,
  exceptions: rows,
  ddl: rows,
  fields: rows,
  runs: jobs,
  runExceptions: rows,
});
const policy = fc.record(
  {
    jobs: fc.constantFrom("1h", "20d", "100d"),
    jobsWithExceptions: fc.constant("200d"),
    ddl: fc.constant("1h"),
    fieldHistory: fc.constant("100d"),
  },
  { requiredKeys: ["jobs"] },
);

type History = typeof history extends fc.Arbitrary<infer Value> ? Value : never;

async function fill(sql: Sql, history: History) {
  const now = new Date().toISOString().replace("Z", "123Z");
  const ago = (column: string) => sql`${now}::text::timestamptz - ${sql(column)} * interval '24 hours'`;
  const jobsOf = (list: object[]) =>
    sql`json_to_recordset(${JSON.stringify(list)}::text::json) as (id integer, start float8, "end" float8, config text, exceptions integer)`;
  const rowsOf = (list: object[]) =>
    sql`json_to_recordset(${JSON.stringify(list)}::text::json) as (id integer, at float8, text text, copies integer), generate_series(1, copies)`;
  const jobColumns = sql`(jobid, starttime, endtime, elapsedtime, configfilename, nexceptions)
    select id, ${ago("start")}, ${ago("end")}, 1, config, exceptions`;

  await sql`truncate copyforcejob, copyforcejobtable, copyforcejobexception, copyforceddllog, copyforcefieldhistory,
    copyforcemedicjob, copyforcemedicjobexception`;
  await sql`insert into copyforcejob ${jobColumns} from ${jobsOf(history.jobs)}`;
  await sql`insert into copyforcemedicjob ${jobColumns} from ${jobsOf(history.runs)}`;
  await sql`insert into copyforcejobtable (jobid, tablename, endtime, elapsedtime)
    select id, coalesce(text, ''), ${ago("at")}, at / 7 from ${rowsOf(history.tables)}`;
  for (const [table, list] of [
    ["copyforcejobexception", history.exceptions],
    ["copyforcemedicjobexception", history.runExceptions],
  ] as const) {
    await sql`insert into ${sql(table)} (jobid, exceptionid, message, exceptiontime) select id, 0, text, ${ago("at")} from ${rowsOf(list)}`;
  }
  await sql`insert into copyforceddllog (command, applydate) select text, ${ago("at")} from ${rowsOf(history.ddl)}`;
  await sql`insert into copyforcefieldhistory (oldvalue, createddate) select text, ${ago("at")} from ${rowsOf(history.fields)}`;
}

/** The manual's rules, worked out from the generated history alone. */
function expectedLosses(history: History, ages: Partial<Record<string, string>>) {
  const inDays = (age?: string) => (age ? Math.max(1, age.endsWith("d") ? Number.parseInt(age, 10) : 0) : Infinity);
  const [clean, troubled] = [inDays(ages.jobs), inDays(ages.jobsWithExceptions ?? ages.jobs)];
  const count = (list: History["ddl"], goes: (row: History["ddl"][number]) => boolean) =>
    list.filter(goes).reduce((sum, row) => sum + row.copies, 0);

  const family = (all: History["jobs"], tables: History["ddl"], exceptions: History["ddl"]) => {
    const age = (job: History["jobs"][number]) => job.start ?? job.end ?? Number.MAX_VALUE;
    const newestFirst = all.toSorted((a, b) => age(a) - age(b) || b.id - a.id);
    const going = all.filter((job) => {
      const siblings = newestFirst.filter(({ config }) => config === job.config);
      const isAnchor =
        job === siblings[0] || job === siblings.find(({ end, exceptions }) => end !== null && !exceptions);
      if (isAnchor || all.every(({ id }) => id <= job.id) || (job.start ?? job.end) === null) return false;
      const times = [
        job.start,
        job.end,
        ...[...tables, ...exceptions].filter(({ id }) => id === job.id).map(({ at }) => at),
      ];
      const limit = job.exceptions || exceptions.some(({ id }) => id === job.id) ? troubled : clean;
      return times.every((time) => time === null || time > limit);
    });
    const lost = (list: History["ddl"], limit: number) =>
      count(list, (row) =>
        all.some(({ id }) => id === row.id) ? going.some(({ id }) => id === row.id) : (row.at ?? 0) > limit,
      );
    return [going.length, lost(tables, clean), lost(exceptions, troubled)];
  };
  const [copyforcejob, copyforcejobtable, copyforcejobexception] = family(
    history.jobs,
    history.tables,
    history.exceptions,
  );
  const [copyforcemedicjob, , copyforcemedicjobexception] = family(history.runs, [], history.runExceptions);
  return nonZero({
    ...{ copyforcejob, copyforcejobtable, copyforcejobexception, copyforcemedicjob, copyforcemedicjobexception },
    copyforceddllog: count(history.ddl, (row) => (row.at ?? 0) > inDays(ages.ddl)),
    copyforcefieldhistory: count(history.fields, (row) => (row.at ?? 0) > inDays(ages.fieldHistory)),
  });
}

test.each([
  ["with indexes", true],
  ["without", false],
])("on any history %s, the preview equals the deletion, and undo changes nothing in the end", async (_, isIndexed) => {
  const { source, sql } = await addCopyStormSource();
  await EQUIVALENT_FORMS["no keys"](sql);
  for (const table of ["copyforcejobtable", "copyforcejobexception", "copyforcemedicjobexception"]) {
    await sql`alter table ${sql(table)} alter jobid drop not null`;
    if (isIndexed) await sql`create index on ${sql(table)} (jobid)`;
  }

  const property = fc.asyncProperty(history, policy, async (history, policy) => {
    await fill(sql, history);
    const before = await readContents(sql);
    const planned = await preview(source, policy);
    expect(nonZero(planned.plan.rows)).toEqual(expectedLosses(history, policy));

    const purged = await run(planned, { batchBytes: 700, overlaps: true, restMs: () => 0 });
    expect(purged).toMatchObject({ status: "done", error: null });
    expect(lostRows(before, await readContents(sql))).toEqual(nonZero(planned.plan.rows));
    expect(nonZero(purged.progress.deleted)).toEqual(nonZero(planned.plan.rows));
    if (!purged.hasArchive) return;

    expect((await undo(purged)).undoProgress).toMatchObject({ restored: purged.progress.deleted, blockedRows: 0 });
    expect(nonZero((await undo(purged)).undoProgress.restored)).toEqual({});
    expect(await readContents(sql)).toEqual(before);
  });
  await fc.assert(property, { seed: isIndexed ? 1 : 2, numRuns: 8, endOnFailure: true });
});

const MORE_FORMS: typeof EQUIVALENT_FORMS = {
  "an old version": makeOldVersion,
  "columns of unusual types": (sql) =>
    sql.unsafe(`alter table copyforcejob add "odd, ""name""" json default '{"a":  1}', add raw bytea default '\\x00ff',
      add list text[] default '{"a,b",NULL}', add tiny float8 default '1e-320', add padded char(4) default 'a',
      add span interval default '-1 day 3 hours', add twice integer generated always as (jobid * 2) stored,
      add serial integer generated always as identity`),
  "partitioned field history": (sql) =>
    sql.unsafe(`alter table copyforcefieldhistory rename to plain;
      create table copyforcefieldhistory (like plain) partition by list (tablename);
      create table accounts partition of copyforcefieldhistory for values in ('Account');
      create table others partition of copyforcefieldhistory default;
      insert into copyforcefieldhistory table plain`),
  "a traceback of 8 MB": (sql) =>
    sql`update copyforcejobexception set traceback = repeat(e'\tat "a,b"\n', 800000) where jobid = 10`,
  "field history all from one instant": (sql) => sql`update copyforcefieldhistory set createddate = '2020-01-01'`,
};

test.each(Object.entries({ ...EQUIVALENT_FORMS, ...MORE_FORMS }))("purges and undoes with %s", async (_, alter) => {
  const { source, sql } = await sourceWithHistory({ fieldChanges: 120 });
  await alter(sql);
  const before = await readContents(sql);

  const purged = await run(await preview(source, EVERYTHING), { batchBytes: 8000, restMs: () => 0 });
  const expected = { copyforcejob: 20, copyforcejobtable: 60, copyforcejobexception: 2 };
  const fieldHistory = before.copyforcefieldhistory && { copyforcefieldhistory: 120 };
  expect(purged).toMatchObject({ status: "done", error: null });
  expect(lostRows(before, await readContents(sql))).toEqual({ ...expected, ...fieldHistory });

  await undo(purged);
  expect(await undo(purged)).toMatchObject({ undoStatus: "done", undoProgress: { blockedRows: 0 } });
  expect(await readContents(sql)).toEqual(before);
});

test("reads zoneless times in the source's zone, and puts back even a time that its clocks skipped", async () => {
  const { source, sql } = await addCopyStormSource({ timeZone: "America/New_York" });
  await sql`insert into copyforceddllog (command, applydate) values
    ('skipped hour', '2020-03-08 02:30:00.000001'), ('goes', '2020-05-31 19:59:59.999999'), ('stays', '2020-05-31 20:00')`;
  const before = await readContents(sql);

  const purged = await run(await preview(source, { ddl: "2020-06-01T00:00Z" }));
  expect([...(await sql`select command from copyforceddllog`)]).toEqual([{ command: "stays" }]);
  await undo(purged);
  expect(await readContents(sql)).toEqual(before);
});
