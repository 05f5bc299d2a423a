import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { type Installation, install } from "@/e2e/support/installation";
import { expectAccessible, signIn, test } from "@/e2e/support/test";
import { runStormlog } from "@/testing/command";
import { closeCommitGate } from "@/testing/purge/commit-gate";
import { fillHistory, jobIds, readContents } from "@/testing/purge/history";

const PATIENTLY = { timeout: 60_000 };

let stormlog: Installation;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  stormlog = await install((sql) => fillHistory(sql, { jobs: 40 }));
});
test.afterAll(() => stormlog.remove());
test.beforeEach(({ page }) => signIn(page, stormlog.url));

async function confirm(page: Page, name = "copystorm") {
  await page.getByLabel("Type the source's name").fill(name);
  await page.getByRole("button", { name: /^Purge \d/ }).click();
}

async function undo(page: Page) {
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await page.getByRole("button", { name: "Put the rows back" }).click();
  await expect(page.getByText(/^Undone, with/)).toBeVisible(PATIENTLY);
}

test("an admin pins a job, previews a purge, confirms it, closes the tab, and undoes it", async ({ page, context }) => {
  const before = await readContents(stormlog.sql);
  await page.goto(`${stormlog.url}/jobs/copystorm/7`);
  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await page.getByLabel("Note").fill("Audit evidence");
  await page.getByRole("button", { name: "Pin job" }).click();
  await expect(page.getByText("Pinned", { exact: true })).toBeVisible();

  await page.goto(`${stormlog.url}/retention`);
  await expect(page.getByRole("row", { name: /^CopyForceJobTable/ })).toContainText("123");
  await expect(page.getByRole("table", { name: "Pinned jobs" })).toContainText("Audit evidence");
  await expectAccessible(page);
  await page.getByLabel("Jobs older than").fill("90");
  await page.getByRole("button", { name: "Preview purge" }).click();
  await expect(page.getByText("needs a unit")).toBeVisible();
  await page.getByLabel("Jobs older than").fill("90d");
  await page.getByRole("button", { name: "Preview purge" }).click();

  await expect(page.getByText("160 rows would be deleted")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Pinned/ })).toContainText("7");
  await expectAccessible(page);
  await confirm(page, "wrong");
  await expect(page.getByText("To confirm, type the source's name")).toBeVisible();

  const gate = await closeCommitGate(stormlog.sql, "delete on copyforcejob");
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await confirm(otherTab);
  await expect(otherTab.getByRole("progressbar", { name: "Progress" })).toBeVisible();
  await otherTab.close();
  await confirm(page);
  await expect(page.getByText("A plan runs only once")).toBeVisible();

  await page.reload();
  await expect(page.getByRole("button", { name: "Cancel purge" })).toBeVisible();
  await gate.open();
  await expect(page.getByText("Archived and deleted 160 rows.")).toBeVisible(PATIENTLY);
  expect(await jobIds(stormlog.sql)).toEqual([7, 41]);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download archive" }).click();
  expect(readFileSync(await (await download).path(), "latin1")).toContain("CopyForceJobTable-000001.csv.gz");

  await undo(page);
  expect(await readContents(stormlog.sql)).toEqual(before);
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("link").click();
  await expect(page.getByRole("table", { name: "Purges" })).toContainText(/Undone.*admin@example.com.*Jobs 90d/);
});

test("jobs ticked in the list are purged through the same preview", async ({ page }) => {
  await page.goto(`${stormlog.url}/jobs`);
  const rows = page.getByRole("table", { name: "Jobs" }).locator("tbody tr");
  for (const index of [0, 2]) await rows.nth(index).getByRole("checkbox").check();
  await page.getByRole("button", { name: "Purge…" }).click();

  await expect(page.getByRole("row", { name: /highest job id/ })).toContainText("41");
  await confirm(page);
  await expect(page.getByText("Archived and deleted 4 rows.")).toBeVisible(PATIENTLY);
  expect((await jobIds(stormlog.sql)).slice(-3)).toEqual([38, 40, 41]);
});

test("a saved policy is put on a schedule, which runs by itself", async ({ page }) => {
  await page.goto(`${stormlog.url}/retention`);
  await page.getByLabel("Jobs older than").fill("380d");
  await page.getByRole("button", { name: "Save as policy" }).click();
  await page.getByRole("button", { name: "Turn on" }).click();
  await page.getByLabel("Repeat").selectOption("Weekly");
  await page.getByRole("dialog").getByLabel("Time zone").fill("Europe/Berlin");
  await page.getByLabel("Type the source's name").fill("copystorm");
  await page.getByRole("button", { name: "Save schedule" }).click();
  await expect(page.getByText("Every Sunday at 03:00 (Europe/Berlin)")).toBeVisible();
  await expect(page.getByText("The next purge of copystorm is scheduled for")).toBeVisible();

  await stormlog.storeSql`update stormlog.retention_policies set next_run_at = now()`;
  await expect.poll(async () => (await jobIds(stormlog.sql))[0], PATIENTLY).toBe(3);
});

test("a viewer who sends an admin's request is refused", async ({ page, browser }) => {
  const viewer = { email: "viewer@example.com", password: "another long password" };
  await runStormlog(["user", "add", viewer.email, "--password-stdin"], stormlog.env, viewer.password);
  await page.goto(`${stormlog.url}/retention`);
  await page.getByLabel("Jobs older than").fill("90d");
  await page.getByRole("button", { name: "Preview purge" }).click();
  await expect(page.getByText("would be deleted")).toBeVisible();

  // The admin's open form, submitted under the viewer's sign-in.
  const viewerPage = await browser.newPage();
  await signIn(viewerPage, stormlog.url, viewer);
  await page.context().clearCookies();
  await page.context().addCookies(await viewerPage.context().cookies());
  await confirm(page);
  await expect(page.getByText("Only an admin may do this.")).toBeVisible();

  const id = page.url().split("/").at(-1);
  expect([...(await stormlog.storeSql`select status from stormlog.purges where id = ${id}`)]).toEqual([
    { status: "previewed" },
  ]);
  expect((await viewerPage.request.get(`${stormlog.url}/api/v1/purges/${id}/archive`)).status()).toBe(403);
  await viewerPage.goto(page.url());
  await expect(viewerPage.getByText("would be deleted")).toHaveCount(0);
  await viewerPage.close();
});
