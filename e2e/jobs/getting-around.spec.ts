import { expect } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { definition, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";

test("Ctrl+K finds a job, a table, a config, an exception group and a page", async ({ page }) => {
  await visit(page, "/jobs");
  for (const [text, entry, address] of [
    ["121", /^Job 121/, "/jobs/copystorm/121"],
    ["rare", /^Rare__c/, "/tables/copystorm/Rare__c"],
    ["support", /^support.copyStorm/, /\/jobs\?source=copystorm&config=/],
    ["query_timeout", /^(?!Search).*QUERY_TIMEOUT/, /\/exceptions\/\w+/],
    ["medi", /^Medic/, "/medic"],
  ] as const) {
    await page.keyboard.press("Control+k");
    await page.keyboard.type(text);
    await expect(page.getByRole("option", { selected: true })).toHaveText(entry);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(address);
  }
  await page.getByRole("button", { name: "Find…" }).click();
  await expect(page.getByRole("option", { name: "Overview" })).toBeVisible();
  await expectAccessible(page);
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("times follow the browser until a zone is chosen", async ({ page }) => {
    const chooseZone = async (zone: string) => {
      await page.getByRole("button", { name: "Time zone" }).click();
      await page.getByLabel("Show times in").selectOption(zone);
      await page.getByRole("button", { name: "Save", exact: true }).click();
      await expect(page.getByRole("dialog")).toBeHidden();
    };
    await visit(page, "/jobs/copystorm/124");
    await expect(definition(page, "Started")).toHaveText(/Mar 7,.* 08:30:00/);
    expect(await (await page.reload())?.text()).toContain("08:30:00 UTC+9");

    await visit(page, "/jobs/copystorm/124");
    await chooseZone("America/New_York");
    await visit(page, "/jobs/copystorm/124");
    await expect(definition(page, "Started")).toHaveText(/Mar 6,.* 18:30:00/);
    await expect(page.getByText("Times are in America/New_York.")).toBeVisible();
    await chooseZone("");
    await expect(definition(page, "Started")).toHaveText(/Mar 7,.* 08:30:00/);
  });

  test("a custom range is read on the reader's clock", async ({ page }) => {
    await visit(page, "/jobs");
    await page.getByRole("button", { name: "All time" }).click();
    await page.getByLabel("From", { exact: true }).fill("2026-03-07T00:00");
    await page.getByLabel("To", { exact: true }).fill("2026-03-08T00:00");
    await page.getByRole("button", { name: "Apply" }).click();
    await expect(page.getByText("1 job, all OK")).toBeVisible();
    expect(new URL(page.url()).searchParams.get("from")).toBe("2026-03-06T15:00:00.000Z");
    await expect(page.getByRole("button", { name: "Mar 7, 2026" })).toBeVisible();
  });
});

test("the first Tab offers to skip the sidebar", async ({ page }) => {
  await visit(page, "/jobs");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Live" })).toBeFocused();
});

test("a phone has a menu, and no page runs off its side", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of ["/jobs/copystorm/121", "/jobs/compare?a=119&b=121", "/medic/copystorm/3", "/jobs"]) {
    await visit(page, path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
  await page.getByRole("button", { name: "Menu" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Medic" }).click();
  await expect(page.getByRole("heading", { name: "Medic" })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});
