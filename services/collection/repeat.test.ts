import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COLLECTED_TABLES } from "@/db/collected/tables";
import { collectedJobIds } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { addSource } from "@/services/sources/add-source";
import { findEditableSource } from "@/services/sources/editable-source";
import { createDatabase, type TestDatabase } from "@/testing/database";
import { MISSING_NAME, salesforceId, successes } from "@/testing/stand-ins/bulk-jobs";
import { startSalesforce } from "@/testing/stand-ins/salesforce";
import { ADMIN, NEVER, setUpStore } from "@/testing/store";
import { collectSource } from "./collect-source";

setUpStore();

let foreign: TestDatabase;
let salesforce: Awaited<ReturnType<typeof startSalesforce>>;

// Each system has something unfinished, which every collection reads again.
beforeAll(async () => {
  const batches = [
    { id: salesforceId("751", 1), state: "Completed", records: [...successes(2), { error: MISSING_NAME }] },
    { id: salesforceId("751", 2), state: "InProgress", records: [] },
  ];
  salesforce = await startSalesforce([{ id: salesforceId("750", 1), state: "Closed", batches }]);
  foreign = await createDatabase();
  await foreign.sql.unsafe(`
    create table scribe_logs as select * from (values
      ('a', now() - interval '1 hour', 'FatalError', 'No login'), ('a', now(), 'InProgress', null)
    ) as rows (solution_id, start, result, details);
    create table summary as select 'Crawler' as pytaskname, now() as pytaskendtime;
    create table pr_metadata as select 'Archived' as pyarchivestatus;
    create table etl_log as select now() as stamp, unnest(array['Start', 'Add', 'Add', 'Error']) as op`);
});
afterAll(() => Promise.all([salesforce.close(), foreign.drop()]));

/** Any write gives a row another address or another transaction id. */
async function rowVersions({ id }: Source) {
  const selects = [...Object.values(COLLECTED_TABLES), collectedJobIds].map(
    (table) => sql`select tableoid::regclass::text, ctid::text, xmin::text from ${table} where source_id = ${id}`,
  );
  return [...(await store().execute(sql`${sql.join(selects, sql` union all `)} order by 1, 2`))];
}

test.each([
  ["salesforce-bulk", {}],
  ["scribe", {}],
  ["pega", { summaryTable: "summary", metadataTable: "pr_metadata" }],
  ["foresight", { table: "etl_log" }],
])("a repeat collection from %s writes no log row", async (kind, tables) => {
  const settings = kind === "salesforce-bulk" ? salesforce.settings : { reads: "table", databaseUrl: foreign.url };
  await addSource(ADMIN, { name: kind, kind, ...settings, ...tables });
  const source = await findEditableSource(ADMIN, kind);
  await collectSource(source, NEVER);
  const written = await rowVersions(source);
  expect(written.length).toBeGreaterThan(2);

  await collectSource(source, NEVER);
  expect(await rowVersions(source)).toEqual(written);
});
