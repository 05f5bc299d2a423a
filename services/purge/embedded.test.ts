import { expect, test } from "vitest";
import type { LogRecord } from "@/collectors/records";
import { COLLECTED_TABLES } from "@/db/collected/tables";
import { connectCopyStorm } from "@/db/copystorm/connect";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { DAY } from "@/lib/time/duration";
import { storeRecords } from "@/services/collection/store-records";
import { createCopyStormTables } from "@/services/demo/create-tables";
import { pinJob } from "@/services/retention/pin-job";
import { fillHistory, lostRows, nonZero, readContents } from "@/testing/purge/history";
import { purge, undo } from "@/testing/purge/purging";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";

setUpStore({ embedded: true });

test("the demo's embedded database is purged and undone like any other", async () => {
  const [source] = await store()
    .insert(sources)
    .values({ name: "demo", kind: "copystorm", origin: "demo" })
    .returning();
  const sql = connectCopyStorm(source, "read").$client;
  await createCopyStormTables(sql);
  await fillHistory(sql, { fieldChanges: 100 });
  const before = await readContents(sql);

  const purged = await purge(source, { jobs: "90d", fieldHistory: "90d" });
  expect(lostRows(before, await readContents(sql))).toEqual({
    copyforcejob: 20,
    copyforcejobtable: 60,
    copyforcejobexception: 2,
    copyforcefieldhistory: 100,
  });
  await undo(purged);
  expect(await readContents(sql)).toEqual(before);
});

function recordsOf(ref: string, daysAgo: number): LogRecord[] {
  const at = new Date(Date.UTC(2026, 0, 1) - daysAgo * DAY);
  const child = { key: ref, jobRef: ref };
  return [
    { type: "job", ref, config: "Load", status: "ok", endedAt: at, details: { note: 'a "quoted" \\ text' } },
    { type: "job-table", ...child, table: "Account" },
    { type: "batch", ...child, state: "Completed", createdAt: at },
    { type: "record-status", ...child, position: 1, success: true },
    { type: "exception", ...child, message: "In a run", at },
    { type: "exception", key: `outside ${ref}`, message: "Outside any run", at },
    { type: "snapshot", key: ref, at, counts: { Pending: 1 } },
  ];
}

async function collectedRows() {
  const rows = [];
  for (const table of Object.values(COLLECTED_TABLES)) rows.push(...(await store().select().from(table)));
  return rows.map((row) => JSON.stringify(row)).sort();
}

test("collected rows are purged for one source, stay away at the next collection, and come back with an undo", async () => {
  const [source, other] = await store()
    .insert(sources)
    .values(["bulk", "other"].map((name) => ({ name, kind: "salesforce-bulk" as const, origin: "settings" as const })))
    .returning();
  const records = [...recordsOf("old", 500), ...recordsOf("pinned", 400), ...recordsOf("recent", 1)];
  for (const collected of [source, other]) await storeRecords(collected, records, NEVER);
  await pinJob(ADMIN, { source: "bulk", job: "pinned" });
  const before = await collectedRows();

  const purged = await purge(source, { jobs: "2025-06-01" });
  const ofOldJob = { collected_jobs: 1, collected_job_tables: 1, collected_batches: 1, collected_record_statuses: 1 };
  expect(nonZero(purged.plan.rows)).toEqual({ ...ofOldJob, collected_exceptions: 3, collected_snapshots: 2 });
  await storeRecords(source, records, NEVER);
  expect(await collectedRows()).toHaveLength(before.length - 9);

  await undo(purged);
  await storeRecords(source, records, NEVER);
  expect(await collectedRows()).toEqual(before);
  await expect(purge(source, { ddl: "90d" })).rejects.toThrow("Only a CopyStorm source");
});
