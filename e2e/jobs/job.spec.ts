import { expect } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { column, definition, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";

const TABLES = "Tables of the job";

test("a job shows every column, and steps through its config", async ({ page }) => {
  await visit(page, "/jobs/copystorm/7");
  const expected = {
    Config: "sales.copyStorm",
    Duration: "1 min",
    "Records copied": "1,007",
    "Records skipped": "21",
    "Records deleted": "11",
    "Images read": "12",
    "Images copied": "13",
    "Field history rows": "14",
    Snapshots: "15",
    "API calls": "16",
    Version: "10.54.2",
    "Config directory": "/etc/configs",
    "Install directory": "/opt/copystorm",
    "Process id": "4242",
  };
  for (const [term, value] of Object.entries(expected)) await expect(definition(page, term)).toHaveText(value);
  await expect(page.getByText("Too little history")).toBeVisible();
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Job 9" })).toBeVisible();
  await page.getByRole("link", { name: "Previous" }).click();
  await expect(page.getByRole("heading", { name: "Job 7" })).toBeVisible();
});

test("a slow job names the tables to blame, and compares with the one before", async ({ page }) => {
  await visit(page, "/jobs/copystorm/121");
  await expect(page.getByText("5 min 37 s longer than usual")).toBeVisible();
  await expect(page.getByRole("list", { name: "Tables that differ from usual" }).getByRole("listitem")).toHaveText([
    /Account\+5 min 40 sSlower for each record/,
    /Contact\+1 min 40 sA bigger batch: 3,000 records read, usually 500/,
  ]);
  await expect(page.getByText("ADD Region__c")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.getByText("Job 121 took 5 min 40 s longer than job 119")).toBeVisible();
  expect(await column(page, "Tables of the two jobs", "Difference")).toEqual(["+5 min 40 s", "+1 min 40 s"]);
  await expectAccessible(page);
});

test("two ticked jobs can be compared, and a mistyped one is reported", async ({ page }) => {
  await visit(page, "/jobs?to=2026-03-01T10:00Z");
  await page.getByRole("checkbox", { name: "Select copystorm/9" }).check();
  await page.getByRole("checkbox", { name: "Select copystorm/7" }).check();
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.getByRole("row", { name: /Rare__c/ })).toContainText("not copied");
  await page.getByLabel("Job B").fill("9999");
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByText("has no such job")).toBeVisible();
});

test("2,000 tables sort and page, and 10,000 exceptions come in numeric order", async ({ page }) => {
  const response = await visit(page, "/jobs/copystorm/122");
  expect((await response?.body())?.length).toBeLessThan(700_000);
  await expect(page.getByText("30 of 2,000 tables")).toBeVisible();
  await expect(page.getByText("Row 11 was refused")).toBeVisible();
  const rowNumbers = (await page.getByText(/Row \d+ was refused/).allTextContents()).map((text) =>
    Number(/Row (\d+)/.exec(text)?.[1]),
  );
  expect(rowNumbers.slice(0, 12)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);

  const firstTable = async () => (await column(page, TABLES, "Table"))[0];
  await page.getByRole("button", { name: "Read", exact: true }).click();
  await expect.poll(firstTable).toBe("Object2000");
  await page.locator("#tables").getByRole("link", { name: "Next page" }).click();
  await expect.poll(firstTable).toBe("Object1900");
});

test("a job that is NULL throughout shows dashes, and a missing one is not found", async ({ page }) => {
  await visit(page, "/jobs/copystorm/123");
  await expect(page.getByText("This job was probably interrupted")).toBeVisible();
  for (const term of ["Started", "Duration", "Records copied", "Records skipped"])
    await expect(definition(page, term)).toHaveText("–");
  for (const path of ["/jobs/copystorm/999", "/jobs/copystorm/1e3", "/jobs/copystorm/%2525", "/jobs/nowhere/1"]) {
    expect((await page.goto(path))?.status()).toBe(404);
  }
});
