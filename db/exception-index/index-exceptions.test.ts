import { sql as raw } from "drizzle-orm";
import type { Sql } from "postgres";
import { expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { ALL_IDS } from "@/lib/jobs/id-spans";
import { storeRecords } from "@/services/collection/store-records";
import { indexSource } from "@/services/indexer/index-source";
import { addCollectedSource } from "@/testing/collected-source";
import { exceptionsOf, groupsOf, throwFault } from "@/testing/exceptions";
import { addCopyStormSource, NEVER, setUpStore } from "@/testing/store";
import { salesforceFault } from "@/testing/tracebacks";
import { indexExceptions } from "./index-exceptions";

setUpStore({ embedded: true });

const CODES = ["FIRST_CODE", "SECOND_CODE", "THIRD_CODE"];

async function fill(sql: Sql, jobs: number, perJob: number) {
  await sql`insert into copyforcejob (jobid, starttime, endtime, elapsedtime)
    select id, now() - (${jobs} - id) * interval '1 hour', now() - (${jobs} - id) * interval '1 hour', 1
    from generate_series(1, ${jobs}::integer) as id`;
  for (const [index, code] of CODES.entries()) {
    await sql`insert into copyforcejobexception
      select jobid, n, 'Account', ${code}, replace(${salesforceFault(code)}, 'wrong', 'wrong in job-' || jobid || '-x'), starttime
      from copyforcejob, generate_series(1, ${perJob}::integer) as n where (jobid + n) % 3 = ${index}`;
  }
}

async function expectCountsOfPlainSql(source: string, sql: Sql) {
  const expected = await sql`select message, count(*)::integer from copyforcejobexception group by 1 order by 1`;
  const groups = (await groupsOf(source)).map(({ title, count }) => ({ message: title.split(":")[0], count }));
  expect(groups.sort((a, b) => a.message.localeCompare(b.message))).toEqual([...expected]);
}

async function storedText(sourceId: number) {
  const rows = await store().execute(raw`
    select t::text from stormlog.exception_texts t where source_id = ${sourceId}
    union all select s::text from stormlog.exception_stacks s where source_id = ${sourceId}`);
  return rows.map((row) => row.t as string);
}

test("counts equal plain SQL before indexing, half way, and after every kind of change", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await fill(sql, 60, 4);
  const log = await openLog(BACKGROUND, source);
  const steps = [
    () => indexExceptions(log, [{ fromId: 1, toId: 25 }]),
    index,
    () => throwFault(sql, { job: 60, id: 99, code: "WHILE_RUNNING", ago: "1 second" }),
    () => throwFault(sql, { job: 61, code: "OLD_BUT_JUST_WRITTEN" }),
    () => sql`delete from copyforcejobexception where jobid < 20`.then(index),
    () => sql`delete from copyforcejob where jobid = 30`.then(index),
    () => store().execute(raw`delete from stormlog.exception_occurrences where job_key = 60 and position > 2`),
    () => indexSource(source, { rebuild: true }, NEVER),
    () => sql`truncate copyforcejob, copyforcejobexception`.then(() => fill(sql, 10, 1)),
  ];
  for (const step of steps) {
    await step();
    await expectCountsOfPlainSql(source.name, sql);
  }
});

test("the indexer keeps one copy of a text, and none once its last occurrence is deleted", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await throwFault(sql, { job: 1, code: "SAME_CODE", text: "Ann's secret" });
  for (const job of [2, 3, 4]) await throwFault(sql, { job, code: "SAME_CODE", text: "Harmless" });
  await index();
  const before = await storedText(source.id);
  expect(before).toHaveLength(3);
  expect(before.join()).toMatch(/secret/i);

  await sql`delete from copyforcejobexception where jobid = 1`;
  await index();
  expect((await storedText(source.id)).join()).not.toMatch(/secret/i);
  expect(await groupsOf(source.name)).toMatchObject([{ title: "SAME_CODE: Harmless", count: 3 }]);

  await sql`delete from copyforcejobexception`;
  await index();
  expect(await storedText(source.id)).toEqual([]);
});

test("a pass that finds no change writes nothing", async () => {
  const { source, sql, index } = await addCopyStormSource();
  await fill(sql, 30, 2);
  const versions = () =>
    store().execute(
      raw`select xmin::text from stormlog.exception_occurrences where source_id = ${source.id} order by checksum`,
    );
  await index();
  const before = await versions();
  await index();
  expect(before).toHaveLength(60);
  expect(await versions()).toEqual(before);
});

test("two passes at once over a job of several batches count each exception once", async () => {
  const { source, sql } = await addCopyStormSource();
  await fill(sql, 1, 2100);
  const log = await openLog(BACKGROUND, source);
  expect(await indexExceptions(log, [ALL_IDS], 2099)).toBe(false);
  await Promise.all([indexExceptions(log, [ALL_IDS]), indexExceptions(log, [ALL_IDS])]);
  expect(await indexExceptions(log, [ALL_IDS], 0)).toBe(true);
  await expectCountsOfPlainSql(source.name, sql);
});

test("finds the root cause at the end of an 8 MB traceback", async () => {
  const { source, sql } = await addCopyStormSource();
  await sql`insert into copyforcejobexception (jobid, exceptionid, traceback) values (1, '0',
    'a.OuterException' || repeat(E'\n\tat com.example.Deep.recurse(Deep.java:12)', 200000) || E'\nCaused by: a.RootException: needle')`;
  expect(await groupsOf(source.name, { q: "NEEDLE" })).toMatchObject([{ title: "RootException: needle", count: 1 }]);
  const [item] = (await exceptionsOf(source.name)).items;
  expect(item?.message).toHaveLength(300);
});

test("a bulk load's failures group by their code as they are collected", async () => {
  const source = await addCollectedSource("salesforce-bulk", "bulk");
  const collect = (...messages: string[]) =>
    storeRecords(
      source,
      [
        { type: "job", ref: "load", config: "Account", status: "running", startedAt: new Date(), details: {} },
        ...messages.map((message) => ({ type: "exception" as const, key: message, jobRef: "load", message })),
      ],
      NEVER,
    );
  const counts = async () =>
    (await groupsOf("bulk", { sort: "-count" })).map(({ title, count }) => `${title} ${count}`);

  await collect("DUPLICATE_VALUE:Ann exists:Name --");
  await indexSource(source, {}, NEVER);
  expect(await counts()).toEqual(["DUPLICATE_VALUE 1"]);
  await collect("DUPLICATE_VALUE:in other words:--", "STRING_TOO_LONG:Name: too large:Name --");
  expect(await counts()).toEqual(["DUPLICATE_VALUE 2", "STRING_TOO_LONG 1"]);
  await indexSource(source, { rebuild: true }, NEVER);
  expect(await counts()).toEqual(["DUPLICATE_VALUE 2", "STRING_TOO_LONG 1"]);
});
