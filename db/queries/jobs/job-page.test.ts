import { beforeAll, expect, test } from "vitest";
import { openLog } from "@/db/log/open-log";
import { readOutputPart, streamOutput } from "@/db/queries/medic/output";
import { findStuckRuns } from "@/db/queries/medic/stuck-runs";
import { search } from "@/db/queries/search";
import { fillJobLogs } from "@/testing/job-logs";
import { ADMIN, addCopyStormSource, setUpStore } from "@/testing/store";
import { readConfigHistory } from "./config-history";
import { countJobsByTable } from "./count-by-table";
import { findJob } from "./find-job";
import { jobFiltersSchema } from "./job-filters";
import { readNamedJob } from "./named-job";
import { readUsualTables } from "./usual-tables";

setUpStore();
let main: Awaited<ReturnType<typeof addCopyStormSource>>;

beforeAll(async () => {
  main = await addCopyStormSource({ name: "main" });
  await addCopyStormSource({ name: "empty" });
  await fillJobLogs(main.sql);
  await main.index();
});

test.each([
  ["1", undefined, 3],
  ["50", 48, 52],
  ["121", 119, undefined],
  ["123", undefined, undefined],
])("job %s lies between %s and %s of its config", async (id, previous, next) => {
  const log = await openLog(ADMIN, "main");
  const history = await readConfigHistory(log, await findJob(log, id));
  expect([history.earlier[0]?.id, history.next?.id]).toEqual([previous, next]);
});

test("the usual tables are those that most runs copy, at their medians", async () => {
  const tables = await readUsualTables(await openLog(ADMIN, "main"), [3, 5, 7, 9, 121]);
  expect(tables.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
    { name: "Account", seconds: 50, read: 500 },
    { name: "Contact", seconds: 20, read: 500 },
  ]);
});

test("the table facet heeds the other filters, but not its own", async () => {
  const filters = jobFiltersSchema.parse({ config: "support.copyStorm", table: "Rare__c", to: "2026-03-02" });
  const expected = await main.sql`
    select tableName as value, count(*)::int as count from CopyForceJobTable join CopyForceJob j using (jobId)
    where configFileName = 'support.copyStorm' and j.startTime < '2026-03-02' group by 1 order by 1`;
  expect(await countJobsByTable(ADMIN, filters)).toEqual([...expected]);
  expect(expected).toHaveLength(3);
});

test("a bare job id takes the other job's source, and is never guessed", async () => {
  expect((await readNamedJob(ADMIN, "7", "main/8")).job).toMatchObject({ source: "main", id: 7 });
  await expect(readNamedJob(ADMIN, "7", "8")).rejects.toThrow("Say which source");
});

test("a Medic run is stuck after an hour Pending or a day Running, even with no time of its own", async () => {
  const stuck = await findStuckRuns(await openLog(ADMIN, "main", "medic"));
  expect(stuck.map(({ id, since }) => [id, since.toISOString()])).toEqual([
    [4, "2026-03-03T00:00:00.000Z"],
    [2, "2026-03-02T00:00:00.000Z"],
  ]);
});

test("a page gets the start of a long output, and a download all of it", async () => {
  const log = await openLog(ADMIN, "main", "medic");
  const [{ output, length }] = await main.sql`select output, length(output) from CopyForceMedicJob where jobId = 1`;
  expect(await readOutputPart(log, { key: 1 })).toEqual({ text: output.slice(0, 50_000), totalLength: length });
  expect((await new Response(await streamOutput(log, { key: 1 })).text()) === output).toBe(true);
});

test.each([
  ["#3", ["/jobs/main/3", "/medic/main/3"]],
  ["rare_", ["/tables/main/Rare__c"]],
  ["object200", ["/tables/main/Object200", "/tables/main/Object2000"]],
  ["%", []],
])("searching for %s finds %j", async (text, hrefs) => {
  expect((await search(ADMIN, text)).map((hit) => hit.href)).toEqual(hrefs);
});
