import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import Papa from "papaparse";
import { column, visit } from "@/e2e/support/page";
import { expectAccessible, storyTest as test } from "@/e2e/support/test";

async function download(page: Page, name: string): Promise<Record<string, string>[]> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  const text = await readFile(await file.path(), "utf8");
  const { data, errors } = Papa.parse<Record<string, string>>(text, {
    header: true,
    skipEmptyLines: true,
    delimiter: ",",
  });
  expect(errors).toEqual([]);
  return data;
}

const chart = (page: Page, title: string) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name: title, exact: true }) });

test("tables are ranked, sorted, searched and filtered as plain SQL has them", async ({ page, stormlog: { sql } }) => {
  const rankedBy = async (figure: string) => {
    const rows = await sql.unsafe(
      `select tablename from copyforcejobtable group by 1 order by ${figure} desc, tablename collate "C"`,
    );
    return rows.map(({ tablename }) => tablename);
  };
  const names = () => column(page, "Tables", "Table");

  await visit(page, "/tables");
  expect(await names()).toEqual(await rankedBy("sum(ncopied)"));
  await expectAccessible(page);

  await page.getByRole("columnheader", { name: "Per minute" }).getByText("Per minute").click();
  await expect.poll(names).toEqual(await rankedBy("sum(nperminute * elapsedtime) / sum(elapsedtime)"));
  await expect(page.getByRole("columnheader", { name: "Rate trend" })).toBeVisible();

  await page.getByLabel("Search tables").fill("lineitem");
  await expect.poll(names).toEqual(["OpportunityLineItem"]);

  await visit(page, "/tables?state=failing");
  expect(await names()).toContain("Invoice__c");
  for (const state of await column(page, "Tables", "State")) expect(state).toMatch(/^Failing/);

  await visit(page, "/tables?sort=nonsense");
  await expect(page.getByText("sort:")).toBeVisible();
});

test("a failing table shows its recovery point and streak, and the auditors' export agrees", async ({
  page,
  stormlog: { sql },
}) => {
  const [good] = await sql`
    select jobid, endtimestamp at time zone 'UTC' as reached,
      (select count(distinct jobid)::int from copyforcejobexception where tablename = t.tablename and jobid > t.jobid) as streak
    from copyforcejobtable t
    where tablename = 'Invoice__c' and jobid not in (select jobid from copyforcejobexception where tablename = t.tablename)
    order by jobid desc limit 1`;
  const [{ tables }] = await sql`select count(distinct tablename)::int as tables from copyforcejobtable`;

  await visit(page, "/tables?from=now-2h");
  const points = await download(page, "Export recovery points");
  expect(points).toHaveLength(tables);
  expect(points.find(({ name }) => name === "Invoice__c")).toMatchObject({
    state: "failing",
    lastGoodJob: String(good.jobid),
    reachedAt: good.reached.toISOString(),
    streak: String(good.streak),
  });

  await page.getByRole("link", { name: "Invoice__c" }).first().click();
  await expect(page.getByText(`Failed in ${good.streak} jobs`)).toBeVisible();
  await expect(page.getByRole("link", { name: `job ${good.jobid}` })).toBeVisible();
  await page.getByRole("link", { name: "See its exceptions" }).click();
  await expect(page.getByText("value too long").first()).toBeVisible();
});

test("a table's charts mark its slowdown, and its jobs are listed and exported", async ({
  page,
  stormlog: { sql },
}) => {
  const copies = await sql`
    select jobid::text as job, nread::text as read, ncopied::text as copied, (endtime at time zone 'UTC') as ended
    from copyforcejobtable where tablename = 'Opportunity' order by jobid desc`;

  await visit(page, "/tables/copystorm/Opportunity");
  for (const title of [
    "Records per minute",
    "Duration",
    "Records deleted",
    "Size",
    "Data lag",
    "Snapshots",
    "Field history",
  ]) {
    await expect(chart(page, title).locator(".recharts-line").first()).toBeAttached();
  }
  await expect(chart(page, "Records per minute").getByText(/^\d+ outliers$/)).toBeVisible();
  await expect(chart(page, "Records per minute").locator("title", { hasText: "CopyStorm 11.62.1" })).toBeAttached();
  expect(await column(page, "Jobs that copied this table", "Job")).toEqual(copies.slice(0, 25).map(({ job }) => job));
  await expectAccessible(page);

  expect(await download(page, "Export CSV")).toMatchObject(
    copies.map(({ ended, ...copy }) => ({
      ...copy,
      name: "Opportunity",
      endedAt: ended.toISOString(),
      hadException: expect.stringMatching(/^(true|false)$/),
    })),
  );
  expect((await page.goto("/tables/copystorm/No%20such%25table")).status()).toBe(404);
});

test("the API gives a table's totals and series", async ({ request, stormlog: { sql } }) => {
  const [totals] =
    await sql`select sum(nread)::int as read, sum(ncopied)::int as copied from copyforcejobtable where tablename = 'Case'`;
  expect((await (await request.get("/api/v1/tables?table=Case")).json()).items).toMatchObject([
    { name: "Case", ...totals },
  ]);

  const { series, ...table } = await (await request.get("/api/v1/tables/copystorm/Case")).json();
  expect(table).toMatchObject(totals);
  expect(series.reduce((sum, { read }) => sum + read, 0)).toBe(totals.read);
  expect((await request.get("/api/v1/tables/copystorm/Nothing")).status()).toBe(404);
});

test("the grid tells failed, quiet and copied tables apart", async ({ page, stormlog: { sql } }) => {
  const jobs = sql`select jobid from copyforcejob where configfilename = 'sales.copyStorm' order by jobid desc limit 48`;
  const [expected] = await sql`select
    (select count(distinct jobid)::int from copyforcejobexception where tablename = 'Invoice__c' and jobid in (${jobs})) as failed,
    (select 48 - count(*)::int from copyforcejobtable where tablename = 'Order' and jobid in (${jobs})) as quiet`;
  const row = (name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("rowheader", { name, exact: true }) });

  await visit(page, "/tables/grid");
  await expect(row("Invoice__c").getByLabel("failed")).toHaveCount(expected.failed);
  await expect(row("Order").getByLabel("quiet")).toHaveCount(expected.quiet);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Colour by" }).click();
  await page.getByRole("button", { name: "Records deleted" }).click();
  await expect(row("Lead").getByLabel(/^48\.\d k/)).toHaveCount(1);
});
