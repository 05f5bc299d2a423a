import { expect } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { column, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";
import { LONG_OUTPUT_LINES, MARKUP } from "@/testing/job-logs";

test("Medic's runs filter by its five statuses and by tool, and stuck ones are called out", async ({ page }) => {
  await visit(page, "/medic");
  await expect(page.getByText("2 runs look stuck")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Status" }).first().click();
  await expect(page.getByRole("group", { name: "Status" }).locator("label")).toHaveText([
    /Pending\s*1/,
    /Running\s*2/,
    /Finished\s*2/,
    /Cancelled\s*1/,
    /Error\s*1/,
  ]);
  await page.getByRole("checkbox", { name: "Finished" }).click();
  await expect.poll(() => column(page, "Medic runs", "Run")).toEqual(["3", "1"]);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Tool" }).first().click();
  await page.getByRole("checkbox", { name: "fixDeleted" }).click();
  await expect.poll(() => column(page, "Medic runs", "Run")).toEqual(["3"]);

  await page.getByRole("link", { name: "Run 4" }).click();
  await expect(page.getByText("This run looks stuck")).toBeVisible();
});

test("a run shows its output as text, and its exceptions", async ({ page }) => {
  await visit(page, "/medic/copystorm/3");
  await expect(page.getByRole("region", { name: "The run's output" })).toHaveText(MARKUP);
  await expect(page.getByText("The session expired").first()).toBeVisible();
  await expectAccessible(page);
});

test("9 MB of output shows in part, and copies and downloads whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/medic/copystorm/1");
  await expect(page.getByText(/^First 50,000 of 9,/)).toBeVisible();
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByText(/^First 250,000 of 9,/)).toBeVisible();

  const ending = `line ${LONG_OUTPUT_LINES}\n🙂 the end`;
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect.poll(() => page.evaluate(async () => (await navigator.clipboard.readText()).slice(-22))).toBe(ending);
  const href = await page.getByRole("link", { name: "Download" }).getAttribute("href");
  const download = await (await page.request.get(href ?? "")).text();
  expect([download.slice(0, 6), download.slice(-22)]).toEqual(["line 1", ending]);
});
