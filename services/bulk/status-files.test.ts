import { expect, test } from "vitest";
import { countErrors } from "@/db/queries/bulk/count-errors";
import { findBulkJob } from "@/db/queries/bulk/find-bulk-job";
import { listBatches } from "@/db/queries/bulk/list-batches";
import { listRecordStatuses, recordFiltersSchema } from "@/db/queries/bulk/list-record-statuses";
import { collectSource } from "@/services/collection/collect-source";
import { allPages } from "@/testing/all-pages";
import { addCollectedSource, importText } from "@/testing/collected-source";
import { LOCKED_ROW, MISSING_NAME, salesforceId, successes } from "@/testing/stand-ins/bulk-jobs";
import { startSalesforce } from "@/testing/stand-ins/salesforce";
import { NEVER, setUpStore, VIEWER } from "@/testing/store";

setUpStore();

const JOB = salesforceId("750", 1);
const SHORT = JOB.slice(0, 15);
const [FIRST, SECOND] = [1, 2].map((number) => salesforceId("751", number));
const RECORD = salesforceId("001", 1);

const FILES = [
  `${SHORT},Closed`,
  `${SHORT},${FIRST},Completed\n${SHORT},${SECOND},Completed`,
  `${SHORT},${FIRST},${RECORD},Success`,
  `${JOB},${SECOND},,Failed\n${JOB},${SECOND},,Failed`,
];

test.each([
  ["forwards", FILES],
  ["backwards", FILES.toReversed()],
])("status files imported %s add up to one job, and a repeat changes nothing", async (name, files) => {
  const source = await addCollectedSource("salesforce-bulk", name);
  for (const file of files) await importText(source, file);
  const [, job] = await findBulkJob(VIEWER, name, SHORT);
  expect(job).toMatchObject({
    id: JOB,
    status: "exceptions",
    statusWord: "Closed",
    copied: 1,
    failed: 2,
    startedAt: null,
  });

  for (const file of files) {
    const { added, updated } = await importText(source, file);
    expect([...Object.values(added), ...Object.values(updated)].filter(Boolean)).toEqual([]);
  }
});

test("a collected job answers the three queries, and a status file takes nothing from it", async () => {
  const failures = [
    { error: MISSING_NAME },
    { error: MISSING_NAME },
    { id: salesforceId("001", 99), error: LOCKED_ROW },
  ];
  const batches = [
    { id: FIRST, state: "Completed", records: successes(12) },
    { id: SECOND, state: "Failed", stateMessage: "Too many locks", records: failures },
  ];
  const salesforce = await startSalesforce([{ id: JOB, state: "Closed", batches }]);
  const source = await addCollectedSource("salesforce-bulk", "org", salesforce.settings);
  await collectSource(source, NEVER).finally(salesforce.close);
  for (const file of FILES) await importText(source, file);

  const [log, job] = await findBulkJob(VIEWER, "org", JOB);
  expect(job).toMatchObject({ config: "Account insert", copied: 12, failed: 3 });
  expect((await listBatches(log, job, { limit: 5 })).items).toMatchObject([
    { batchId: FIRST, processed: 12 },
    { state: "Failed", stateMessage: "Too many locks" },
  ]);
  expect(await countErrors(log, job)).toMatchObject([
    { code: "REQUIRED_FIELD_MISSING", count: 2 },
    { code: "UNABLE_TO_LOCK_ROW", count: 1 },
  ]);

  async function recordIds(filters: object) {
    const records = await allPages((cursor) =>
      listRecordStatuses(log, job, recordFiltersSchema.parse({ ...filters, cursor, limit: 5 })),
    );
    return records.map(({ recordId }) => recordId ?? undefined);
  }
  expect(await recordIds({})).toEqual(batches.flatMap(({ records }) => records.map(({ id }) => id)));
  expect(await recordIds({ outcome: "Failed", error: "UNABLE_TO_LOCK_ROW" })).toEqual([failures[2].id]);
  expect(await recordIds({ batch: FIRST.slice(0, 15), record: RECORD.slice(0, 15) })).toEqual([RECORD]);

  const [shared] = await findBulkJob({ kind: "visitor", sourceIds: [source.id], seesText: false }, "org", JOB);
  const seen = [await listBatches(shared, job, { limit: 5 }), await countErrors(shared, job)];
  expect(JSON.stringify(seen)).not.toMatch(/Too many locks|Required fields/);
  expect(() => listRecordStatuses(shared, job, { limit: 5 })).toThrow("This needs an account.");
});

test("an older state takes nothing back, from another file or from the same one", async () => {
  const lines = [`${JOB},Closed`, `${JOB},${FIRST},Completed`, `${JOB},Open`, `${JOB},${FIRST},InProgress`];
  const orders = { apart: lines, together: [lines.join("\n")], "in-order": lines.toReversed() };
  for (const [name, files] of Object.entries(orders)) {
    const source = await addCollectedSource("salesforce-bulk", name);
    for (const file of files) await importText(source, file);
    const [log, job] = await findBulkJob(VIEWER, name, JOB);
    expect(job).toMatchObject({ statusWord: "Closed", status: "ok" });
    expect((await listBatches(log, job, { limit: 5 })).items).toMatchObject([{ state: "Completed" }]);
  }
});
