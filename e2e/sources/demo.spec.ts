import { expect } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { visit } from "@/e2e/support/page";

const SLOWLY = { timeout: 150_000 };

test("the demo can be added beside a real source, and removed whole", async ({ page }) => {
  test.setTimeout(300_000);
  const sources = page.getByRole("table", { name: "Sources" }).getByRole("link");
  await visit(page, "/settings/sources");
  await page.getByRole("button", { name: "Add the demo" }).click();
  await expect(sources.getByText("demo", { exact: true })).toBeVisible(SLOWLY);

  await visit(page, "/settings/sources/demo");
  await expect(page.getByRole("list", { name: "Checks" }).getByRole("img", { name: "OK" })).toHaveCount(7, SLOWLY);

  await visit(page, "/settings/sources");
  await page.getByRole("button", { name: "Remove the demo" }).click();
  await expect(sources).toHaveText(["copystorm"], SLOWLY);
});
