import { expect } from "@playwright/test";
import { visit } from "@/e2e/support/page";
import { expectAccessible, storyTest } from "@/e2e/support/test";

storyTest("the overview opens with its verdict, and each finding leads to its evidence", async ({ page, stormlog }) => {
  await visit(page, "/");
  await expect(page.locator("main header").first()).toContainText(/problems and \d+ warnings need attention/);
  await expect(page.getByRole("row", { name: /marketing/ })).toContainText("Overdue");
  await expect(page.getByRole("row", { name: /sales/ })).toContainText("Every 30 minutes");
  await expect(page.getByRole("link", { name: "Invoice__c keeps failing" })).toHaveAttribute(
    "href",
    "/tables/copystorm/Invoice__c",
  );
  await expectAccessible(page);

  await page.getByRole("link", { name: /^marketing\S* is overdue/ }).click();
  const [{ last }] =
    await stormlog.sql`select max(jobid) as last from copyforcejob where configfilename like 'marketing%'`;
  await expect(page.getByRole("table", { name: "Jobs" }).getByRole("row").nth(1)).toContainText(String(last));
});

storyTest("the API's totals equal plain SQL, and it names a bad parameter", async ({ page, stormlog }) => {
  const { totals, configs } = await (await page.request.get("/api/v1/overview")).json();
  const [expected] = await stormlog.sql`select count(*)::int as jobs, sum(ncopied)::float8 as copied from copyforcejob`;
  expect(totals).toMatchObject(expected);
  expect(configs).toContainEqual(expect.objectContaining({ config: "marketing.copyStorm", state: "overdue" }));

  const refused = await page.request.get("/api/v1/overview?from=yesterday");
  expect([refused.status(), (await refused.json()).error]).toEqual([400, expect.stringMatching(/^from:/)]);
});

storyTest("metrics are Prometheus text", async ({ page }) => {
  const response = await page.request.get("/api/metrics");
  expect(response.headers()["content-type"]).toContain("text/plain; version=0.0.4");
  expect(await response.text()).toMatch(
    /^stormlog_config_overdue\{source="copystorm",config="marketing.copyStorm",config_id="\w+"\} 1$/m,
  );
});

storyTest("the configs fit a laptop's width", async ({ page }) => {
  await page.setViewportSize({ width: 1360, height: 860 });
  await visit(page, "/");
  const scroller = page.getByRole("region", { name: "Configs", exact: true }).last();
  expect(await scroller.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
