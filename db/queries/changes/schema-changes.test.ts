import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { findJob } from "@/db/queries/jobs/find-job";
import { ALL_TIME, resolveRange } from "@/lib/time/time-range";
import { allPages } from "@/testing/all-pages";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { databaseFault } from "@/testing/tracebacks";
import { readChangeMarkers } from "./change-markers";
import { countSchemaChanges } from "./count-schema-changes";
import { readFailedChanges } from "./failed-changes";
import { findSchemaChange } from "./find-schema-change";
import { readJobChanges } from "./job-changes";
import { listSchemaChanges } from "./list-schema-changes";
import { schemaChangeFiltersSchema } from "./schema-change-filters";

setUpStore();

let main: Awaited<ReturnType<typeof addCopyStormSource>>;

const list = (filters = {}) => listSchemaChanges(VIEWER, schemaChangeFiltersSchema.parse(filters));

// Tokyo's clocks. Jobs 1 and 2 overlap, and job 3 was killed.
beforeAll(async () => {
  main = await addCopyStormSource({ name: "main", timeZone: "Asia/Tokyo" });
  await main.sql.unsafe(`
    insert into copyforcejob (jobid, starttime, endtime, elapsedtime, copystormversion) values
      (1, '2026-03-01 09:00', '2026-03-01 10:00', 3600, '11.9'), (2, '2026-03-01 09:10', '2026-03-01 09:50', 2400, '11.9'),
      (3, '2026-04-01 09:00', null, null, '11.10');
    insert into copyforcejobtable (jobid, tablename) values (1, 'Account'), (2, 'Case');
    insert into copyforceddllog values
      ('account', 'of one', null, '2026-03-01 09:20'), ('Lead', 'of two', '', '2026-03-01 09:30'), ('Lead', 'of none', null, '2026-03-15'),
      (null, null, null, null);
    insert into copyforceddllog select 'Task', 'twin', null, '2026-02-01' from generate_series(1, 5)`);
  await main.sql`insert into copyforceddllog values ('Account', 'of three', ${databaseFault("row is too big")}, '2026-04-01 09:05')`;
  await main.index();
});

test.each([1, 2, 4])("pages of %i hold every row once, identical ones too", async (limit) => {
  const items = await allPages((cursor) => list({ cursor, limit }));
  const expected = await main.sql`select command from copyforceddllog order by applydate desc nulls last`;
  expect(items.map((item) => item.command)).toEqual(expected.map((row) => row.command));
});

test("a change belongs to the running job that copied its table, or else to the latest", async () => {
  const { items } = await list({ q: "of " });
  expect(items.map(({ command, jobId, copiedTable }) => [command, jobId, copiedTable])).toEqual([
    ["of three", "3", null],
    ["of none", null, null],
    ["of two", "2", null],
    ["of one", "1", "Account"],
  ]);
  const log = await openLog(VIEWER, "main");
  const found = await readJobChanges(log, await findJob(log, "1"));
  expect(found?.changes.map((change) => change.command)).toEqual(["of one"]);
});

test("only a traceback with text is a failure", async () => {
  const { items } = await list({ status: "failed" });
  expect(items).toMatchObject([{ failure: "PSQLException: ERROR: row is too big", at: new Date("2026-04-01T00:05Z") }]);
  expect(await readFailedChanges(await openLog(VIEWER, "main"), new Date("2026-03-31"))).toMatchObject([
    { table: "Account", count: 1 },
  ]);
  const counts = await countSchemaChanges(VIEWER, schemaChangeFiltersSchema.parse({ table: "ACCOUNT" }));
  expect(counts).toMatchObject({ ok: 1, failed: 1 });
  expect(counts.tables.map(({ value, count }) => `${value.toLowerCase()} ${count}`).sort()).toEqual([
    "account 2",
    "lead 2",
    "task 5",
  ]);
});

test("a permalink outlives the row's move on disk", async () => {
  const [{ id = "" } = {}] = (await list({ q: "too big" })).items;
  await main.sql`update copyforceddllog set command = command`;
  const log = await openLog(VIEWER, "main");
  expect((await findSchemaChange(log, id)).command).toBe("of three");
  await expect(findSchemaChange(log, "\0")).rejects.toThrow("no such schema change");
});

test("markers name upgrades and a table's changes, and link to exactly those", async () => {
  const log = await openLog(VIEWER, "main");
  const markers = await readChangeMarkers(log, ALL_TIME, "Account");
  expect(markers.map(({ label, time }) => `${new Date(time).toJSON()} ${label}`)).toEqual([
    "2026-03-01T00:20:00.000Z 1 schema change",
    "2026-04-01T00:00:00.000Z CopyStorm 11.10",
    "2026-04-01T00:05:00.000Z 1 schema change, 1 failed",
  ]);
  const [march, ...others] = await readChangeMarkers(log, resolveRange({ from: "2026-02-20", to: "2026-03-20" }));
  expect([march?.label, others.length]).toEqual(["2 schema changes", 1]);
  const linked = await list(Object.fromEntries(new URLSearchParams(march?.href.split("?")[1])));
  expect(linked.items.map((item) => item.command)).toEqual(["of two", "of one"]);
});
