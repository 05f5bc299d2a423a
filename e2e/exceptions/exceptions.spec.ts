import { expect } from "@playwright/test";
import { column, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";
import { throwFault } from "@/testing/exceptions";
import { MARKUP, TOO_LONG, test } from "./faults-test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a search leads to a group, with its cause, its spread and its occurrences", async ({ page }) => {
  await visit(page, "/exceptions");
  await expectAccessible(page);
  await page.getByRole("searchbox", { name: "Search exceptions" }).fill("query_timeout");
  await expect(page.getByText("3 exceptions in 1 group.")).toBeVisible();

  await page.getByRole("link", { name: /^QUERY_TIMEOUT/ }).click();
  await expect(page.getByRole("heading", { name: "Known fault: Query timed out" })).toBeVisible();
  await expect(page.locator("section", { hasText: "Affected" }).getByRole("listitem").first()).toHaveText(
    /Table1\s*2\s*66.7%/,
  );
  await expect(page.locator("section", { hasText: "Why these are grouped" })).toContainText("TableCopier.copy");
  await expect.poll(() => column(page, "Exceptions", "Job")).toEqual(["3", "2", "1"]);
  await expectAccessible(page);
});

test("the list of occurrences holds Medic's too, and filters by table", async ({ page }) => {
  await visit(page, "/exceptions/occurrences");
  await expect(page.getByRole("row", { name: /Medic gave up/ }).getByRole("link", { name: "Medic 1" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Table", exact: true }).click();
  await page.getByRole("checkbox", { name: /Table1/ }).click();
  await expect.poll(() => column(page, "Exceptions", "Job")).toEqual(["3", "1"]);
});

test("a traceback leads with its root cause, unfolds, and can be taken away whole", async ({ page, stormlog }) => {
  await visit(page, "/jobs/copystorm/4");
  await page.getByRole("link", { name: MARKUP }).click();
  const causes = page.getByRole("list", { name: "Causes, root cause first" });
  await expect(causes.getByRole("heading")).toHaveText(["PSQLException", "BatchUpdateException", "CopyException"]);
  await expect(causes.getByText("PgStatement.executeBatch")).toBeHidden();
  await causes.getByText("2 frames in org.postgresql").press("Enter");
  await expect(causes.getByText("PgStatement.executeBatch")).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  await expectAccessible(page);

  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: /^Copy/ }).click();
  await expect.poll(clipboard).toBe(TOO_LONG);
  await page.getByRole("button", { name: "Permalink" }).click();
  await expect.poll(clipboard).toBe(`${stormlog.url}/exceptions/occurrences/copystorm/jobs/4/1`);
  await page.getByRole("link", { name: "Raw" }).click();
  await expect(page.getByRole("region", { name: "Raw traceback" })).toHaveText(TOO_LONG);
});

test("an 8 MB traceback shows a part, and downloads whole", async ({ page, stormlog }) => {
  const response = await visit(page, "/exceptions/occurrences/copystorm/jobs/4/2");
  expect((await response?.body())?.length).toBeLessThan(500_000);
  await expect(page.getByRole("heading", { name: "LastException", level: 3 })).toBeVisible();
  await expect(page.getByText("The raw text has 199,850 more frames.")).toBeVisible();

  const download = await page.request.get(`${await page.getByRole("link", { name: "Download" }).getAttribute("href")}`);
  const [{ traceback }] = await stormlog.sql`select traceback from copyforcejobexception where message = 'Too deep'`;
  expect((await download.text()) === traceback).toBe(true);
});

test("an admin annotates and resolves a group, and it regresses when it returns", async ({ page, stormlog }) => {
  await visit(page, "/exceptions");
  await page.getByRole("link", { name: /^TO_BE_TRIAGED/ }).click();
  await page.getByRole("button", { name: "Add note" }).click();
  await page.getByRole("textbox", { name: "Note" }).fill("Asked Salesforce");
  await page.getByRole("button", { name: "Save note" }).click();
  await expect(page.getByRole("paragraph").filter({ hasText: "Asked Salesforce" })).toBeVisible();
  await page.getByRole("button", { name: "Resolve" }).click();
  await expect(page.getByText("Resolved by admin@example.com")).toBeVisible();

  await throwFault(stormlog.sql, { job: 5, code: "TO_BE_TRIAGED", ago: "1 second" });
  await visit(page, "/exceptions");
  await expect(page.getByRole("row").nth(1)).toContainText(/TO_BE_TRIAGED.*Regressed/);
  const { items } = await (await page.request.get("/api/v1/exception-groups?status=regressed")).json();
  expect(items).toMatchObject([{ title: "TO_BE_TRIAGED: Failed.", count: 2 }]);
});
