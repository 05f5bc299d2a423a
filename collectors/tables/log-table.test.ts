import { afterAll, beforeAll, expect, test } from "vitest";
import { MINUTE } from "@/lib/time/duration";
import { MemorySource } from "@/testing/collecting";
import { createDatabase, type TestDatabase } from "@/testing/database";

let database: TestDatabase;
beforeAll(async () => {
  database = await createDatabase();
});
afterAll(() => database.drop());

const run = (statements: string) => database.sql.unsafe(statements);
const reading = (settings: object) => ({ reads: "table", databaseUrl: database.url, ...settings });

test("a Foresight run spans two collections, in a table with awkward names and a zone far from UTC", async () => {
  const table = '"Etl; Logs"."Log ""1"""';
  await run(`create schema "Etl; Logs";
    create table ${table} ("STAMP" timestamp, "USER_ID" text, "OP" text, "OP_SUCC" int, "OBJ_ID" text, "a""b" int);
    insert into ${table} values ('2026-03-05 10:00', 'etl', 'Start', 1, 'A', 7);
    insert into ${table} select '2026-03-05 10:01', 'etl', 'Add', 1, 'A', 7 from generate_series(1, 5100)`);
  const source = new MemorySource(
    "foresight",
    reading({ table: 'etl; logs.log "1"', timeZone: "America/Los_Angeles" }),
  );
  await source.collect();
  expect(source.all("job")).toMatchObject([{ status: "running", startedAt: new Date("2026-03-05T18:00:00Z") }]);
  expect(source.all("event")[0].details).toEqual({ 'a"b': "7" });

  await run(`insert into ${table} values
    ('2026-03-05 10:01', 'etl', 'Add', 1, 'A', 7), ('2026-03-05 10:02', 'etl', 'End', 1, 'A', 7)`);
  expect(await source.collect()).toHaveLength(2);
  expect(source.all("job")).toMatchObject([{ status: "ok", details: { "Add events": 5101 } }]);
  expect(await source.collect()).toEqual([]);
});

test("scribe_logs rows that change or repeat stay one run, and the table's export adds nothing", async () => {
  await run(`create table scribe_logs (id bigserial, solution_id uuid, start timestamp, stop timestamp,
      records_processed int, result varchar(64), is_reprocess_job boolean, duration real);
    insert into scribe_logs (solution_id, start, result) values
      (md5('a')::uuid, '2026-02-20 10:00:00.123456', 'InProgress'), (md5('a')::uuid, '2026-03-05', 'FatalError')`);
  const source = new MemorySource("scribe", reading({}));
  await source.collect();
  await run(`update scribe_logs set result = 'CompletedSuccessfully', stop = start + '1 min', records_processed = 4,
      is_reprocess_job = true, duration = 60.5 where id = 1;
    insert into scribe_logs (solution_id, start, result) select solution_id, start, 'InProgress' from scribe_logs`);
  await source.collect();
  expect(source.all("job")).toMatchObject([
    { status: "ok", copied: 4, details: { "Reprocess job": true, "Reported duration": 60.5 } },
    { status: "failed" },
  ]);

  const csv = await (await database.sql`copy scribe_logs to stdout csv header`.readable()).toArray();
  expect((await source.import(Buffer.concat(csv))).changed).toEqual([]);
});

test("Pega's summary is picked out of pr_log, and pr_metadata is noted when it changes", async () => {
  await run(`create table pr_log (pxobjclass text, pytaskname text, pytaskendtime text, pycasesprocessed numeric(18, 0), pzpvstream bytea);
    insert into pr_log values ('Log-ArchivalSummary', 'Crawler', '20260304T021507.412 GMT', 12, 'blob'),
      ('Log-ArchivalSummary', 'Copier', null, null, null), ('Log-Usage', 'Other', 'never', 1, null);
    create table pr_metadata (pyarchivestatus text);
    insert into pr_metadata values ('Archived'), ('Archived'), ('Archive-Failed')`);
  const source = new MemorySource("pega", reading({ summaryTable: "pr_log", metadataTable: "PR_METADATA" }));
  expect(await source.testConnection()).toBe("public.pr_log can be read. public.pr_metadata can be read.");
  await source.collect();
  expect(source.all("job")).toMatchObject([{ config: "Crawler", copied: 12 }]);

  await source.clock.sleep(MINUTE);
  expect(await source.collect()).toEqual([]);
  await run("truncate pr_metadata");
  await source.collect();
  expect(source.all("snapshot").map(({ counts }) => counts)).toEqual([{ "Archive-Failed": 1, Archived: 2 }, {}]);
});

test("a bad row is reported and the rest collected; a row from the future hides nothing", async () => {
  await run(`create table odd (stamp timestamptz, op text, op_succ int);
    insert into odd values ('2026-03-01Z', 'Note', 5), ('2099-01-01Z', 'Note', 1)`);
  const source = new MemorySource("foresight", reading({ table: "odd" }));
  await expect(source.collect()).rejects.toThrow(
    'A row of public.odd was left out: op_succ "5" is neither true nor false.',
  );
  await run("insert into odd values ('2026-03-06Z', 'Note', 1)");
  await source.collect();
  expect(source.all("event")).toHaveLength(2);
});

test("the database is only read, even through a view that would write", async () => {
  await run(`create sequence counter; create view writing as select now() as stamp, nextval('counter')::text as op`);
  await expect(new MemorySource("foresight", reading({ table: "writing" })).collect()).rejects.toThrow(
    "read-only transaction",
  );
});

test("a wrong table, column or database is named", async () => {
  await run("create table plain (stamp timestamp); create schema other; create table other.plain (op text)");
  const connect = (settings: object) => new MemorySource("foresight", reading(settings)).testConnection();
  await expect(connect({ table: "absent" })).rejects.toThrow("The database has no table absent.");
  await expect(connect({ table: "plain" })).rejects.toThrow("plain could be other.plain or public.plain.");
  await expect(connect({ table: "public.plain" })).rejects.toThrow("public.plain has no column OP. It has stamp.");
  await expect(connect({ table: "plain", databaseUrl: `${database.url}_gone` })).rejects.toThrow(
    /can't be read: .*does not exist/,
  );
});
