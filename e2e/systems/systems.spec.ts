import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { install } from "@/e2e/support/installation";
import { column, definition, visit } from "@/e2e/support/page";
import { expectAccessible, signedInTest } from "@/e2e/support/test";
import { MISSING_NAME, salesforceId, successes } from "@/testing/stand-ins/bulk-jobs";
import { startSalesforce } from "@/testing/stand-ins/salesforce";

const JOB = salesforceId("750", 1);
const BATCH = salesforceId("751", 1);
const IMPORTED_JOB = salesforceId("750", 2);
const SOLUTION = "7a2d3b4f-2222-4a5b-9c7d-0123456789ab";
const TRACE = "System.Net.WebException: timed out\n   at Scribe.Connector.Query(String soql)";

const FILES = [
  [
    "foresight",
    `STAMP,USER_ID,OP,OP_SUCC,OBJ_ID,OBJ_NAME,DESCR,REGION
2026-03-04 10:00,etl,Execution start,1,A,Load sales,,
2026-03-04 10:01,etl,Add records,1,A,Load sales,<b>written</b>,North
2026-03-04 10:02,etl,End of execution,1,A,Load sales,,
2026-03-04 11:00,admin,Vacuum,0,B,Products,no room,`,
  ],
  ["pega", "pyArchiveStatus,count\nArchived,40\nArchive-Failed,2"],
  ["pega", "pyTaskName,pyTaskEndTime,pyCasesProcessed\nPurger,2026-03-04 09:30,12"],
  [
    "pega",
    "ERROR - 2026-03-04 09:00:00,000 Archival-Purger : Claim-C-7\njava.io.IOException: disk full\n\tat a.B.c(B.java:1)",
  ],
  [
    "scribe",
    "solution_id,start,result,is_reprocess_job,reprocess_records_number\na1,2026-03-04 10:00,CompletedWithErrors,t,1200",
  ],
  ["scribe", `solution_id,start,result,details\n${SOLUTION},2026-03-03 10:00,FatalError,"${TRACE}"`],
  ["pega", "pyTaskName,pyTaskEndTime,pyCasesProcessed,pyCasesUnsuccessful\nCopier,2026-03-04 08:30,40,3"],
  ["salesforce-bulk", `"${IMPORTED_JOB}","Aborted"`],
];

const test = signedInTest(async () => {
  const stormlog = await install(async () => {});
  const file = path.join(stormlog.env.STORMLOG_DATA_DIR, "export.csv");
  for (const [kind, text] of FILES) {
    writeFileSync(file, text);
    expect(await stormlog.run("import", kind, file, "--source", kind)).toMatchObject({ code: 0 });
  }

  const records = [...successes(30), { error: MISSING_NAME }];
  const salesforce = await startSalesforce([
    { id: JOB, state: "Closed", batches: [{ id: BATCH, state: "Completed", records }] },
  ]);
  await stormlog.storeSql`insert into stormlog.sources (name, kind, origin, settings)
        values ('org', 'salesforce-bulk', 'settings', ${JSON.stringify(salesforce.settings)}::text::jsonb)`;
  expect(await stormlog.run("sync")).toMatchObject({ code: 0 });
  return { ...stormlog, remove: () => stormlog.remove().finally(() => salesforce.close()) };
});

test("a bulk job shows its batches, and leads from an error code to its records", async ({ page }) => {
  await visit(page, `/jobs/org/${JOB.slice(0, 15)}`);
  await expect.poll(() => column(page, "Batches", "State")).toEqual(["Completed"]);
  await expect.poll(() => column(page, "Records", "Status")).toEqual(Array(20).fill("Success"));
  await expect(page.getByText("with 1 failed record")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("table", { name: "Failed records by error code" }).getByRole("link").click();
  await expect.poll(() => column(page, "Records", "Error code")).toEqual(["REQUIRED_FIELD_MISSING"]);
});

test("the API and the command answer the three queries beside a running server", async ({ page, stormlog }) => {
  const get = (list: string) => page.request.get(`/api/v1/jobs/org/${JOB}${list}`);
  expect(await (await get("")).json()).toMatchObject({ statusWord: "Closed", copied: 30, failed: 1 });
  expect(await (await get("/batches")).json()).toMatchObject({ items: [{ batchId: BATCH, state: "Completed" }] });
  expect((await (await get("/records?format=csv")).text()).trim().split("\n")).toHaveLength(32);
  expect(await stormlog.run("bulk-status", JOB, "--wait")).toMatchObject({
    code: 2,
    stdout: `"${JOB.slice(0, 15)}","Closed"\n`,
  });
});

test("the event list filters by user, and leads to a run with its user fields", async ({ page }) => {
  await visit(page, "/events?source=foresight");
  await expect.poll(() => column(page, "Events", "Kind")).toEqual(["Other failed", "Completion", "Add", "Start"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "User", exact: true }).click();
  await page.getByRole("checkbox", { name: /^etl/ }).click();
  await expect.poll(() => column(page, "Events", "User")).toEqual(["etl", "etl", "etl"]);
  await page.keyboard.press("Escape");

  await page.locator('table a[href^="/jobs/foresight/"]').first().click();
  await page.waitForURL(/\/jobs\/foresight\//);
  await expect.poll(() => column(page, "Events", "REGION").then((cells) => cells[1])).toBe("North");
  await expect(page.getByRole("cell", { name: "<b>written</b>" })).toBeVisible();
});

test("Pega's pipeline calls out failures, and leads to the stack trace", async ({ page }) => {
  await visit(page, "/archival");
  await expect(page.getByText("42 records in the pipeline.")).toBeVisible();
  await expect(page.getByText("pr_metadata holds 2 records in Archive-Failed.")).toBeVisible();
  await expect(page.getByRole("term")).toContainText([
    "1. Archive-Ready",
    "2. Archived",
    "3. Pending-Purge",
    "Archive-Failed",
  ]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Show log entries" }).click();
  await page.locator('table a[href^="/events/pega/"]').click();
  await expect(page.locator("pre")).toContainText("java.io.IOException: disk full");
  await expectAccessible(page);
});

test("the empty chart of Pega's durations says why, and doesn't advise a wider range", async ({ page }) => {
  await visit(page, "/?source=pega&from=2026-03-01T00:00:00Z&to=2026-03-08T00:00:00Z");
  await expect(page.getByText("None of these runs logged both a start and an end")).toBeVisible();
  await expect(page.getByText("Try a wider one")).toBeHidden();
});

test("a Scribe execution shows its reprocess fields", async ({ page }) => {
  const { items } = await (await page.request.get("/api/v1/jobs?source=scribe")).json();
  await visit(page, `/jobs/scribe/${items[0].id}`);
  await expect(definition(page, "Reprocess job")).toHaveText("Yes");
  await expect(definition(page, "Records to reprocess")).toHaveText("1,200");
});

test("events of two systems fit a laptop, and show their description on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 1360, height: 860 });
  await visit(page, "/events");
  await expect.poll(() => column(page, "Events", "Object")).toContain("Claim-C-7");
  await expect(page.getByRole("columnheader", { name: "Run" })).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 390, height: 860 });
  await expect(page.getByText("no room")).toBeInViewport({ ratio: 0.99 });
});

test("a failed Scribe execution goes by its time, and keeps the lines of its trace", async ({ page }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: `A job of ${SOLUTION} failed` }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Execution · Mar 3, .*10:00:00$/);
  expect(await page.locator("pre").textContent()).toBe(TRACE);
  await expect(definition(page, "Solution id")).toBeHidden();
  await expect(page.getByRole("columnheader")).toHaveText(["Time", "Exception", "Group"]);
  await expectAccessible(page);
});

test("a Pega run goes by its task, and counts its unsuccessful cases", async ({ page }) => {
  const { items } = await (await page.request.get("/api/v1/jobs?source=pega&status=exceptions")).json();
  await visit(page, `/jobs/pega/${items[0].id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Copier · Mar 4, .*08:30:00$/);
  await expect(page.getByText("Finished, with 3 unsuccessful cases.")).toBeVisible();
  await expect(page.getByRole("term").filter({ hasText: "Exceptions" })).toBeHidden();
});

test("a bulk job from a status file names the files it lacks, in place of empty panels", async ({ page }) => {
  await visit(page, `/jobs/salesforce-bulk/${IMPORTED_JOB}`);
  await expect(page.getByText("Import its batch and record status files")).toBeVisible();
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText(["Details"]);
  await expect(page.getByRole("term")).toHaveText(["Source", "Load"]);
});
