import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { ADMIN } from "@/e2e/support/installation";
import { expectAccessible, signIn, test } from "@/e2e/support/test";
import { startServer } from "@/testing/command";

test("a first start with nothing set shows the demo, labelled as invented", async ({ page }) => {
  test.slow();
  const folder = mkdtempSync(path.join(tmpdir(), "stormlog-"));
  const server = await startServer({
    DATABASE_URL: "",
    COPYSTORM_DATABASE_URL: "",
    STORMLOG_DATA_DIR: folder,
    STORMLOG_ADMIN_EMAIL: ADMIN.email,
    STORMLOG_ADMIN_PASSWORD: ADMIN.password,
  });
  try {
    await signIn(page, server.url);
    for (const address of ["/", "/tables", "/tables/demo/Invoice__c", "/tables/grid"]) {
      await page.goto(server.url + address);
      await expect(page.getByRole("note")).toContainText("invented");
      await expect(page.getByText("Invoice__c").first()).toBeVisible({ timeout: 60_000 });
    }
    await expectAccessible(page);
  } finally {
    await page.goto("about:blank");
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
