import { expect } from "@playwright/test";
import { column, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";
import { MARKUP, test } from "./faults-test";

test("a failed schema change is called out, explained and tied to its job", async ({ page }) => {
  await visit(page, "/schema-changes");
  expect(await column(page, "Schema changes", "Table")).toEqual(["Account", "Lead"]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "1 failed" }).click();
  await expect.poll(() => column(page, "Schema changes", "Table")).toEqual(["Account"]);

  await page.getByRole("link", { name: /row is too big/ }).click();
  await expect(page.getByRole("heading", { name: "Known fault: Table too wide" })).toBeVisible();
  await expect(page.getByText("Root cause", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "job 4" }).click();
  await expect(page.getByRole("table", { name: "Schema changes" })).toContainText("ADD COLUMN Tier__c");
});

test("field history shows old against new, and one record's timeline", async ({ page }) => {
  await visit(page, "/field-history");
  await expect.poll(() => column(page, "Field changes", "New value")).toEqual(["Cold", "12 High Street", MARKUP]);
  await expectAccessible(page);

  await page.getByLabel("Record id").fill("not an id");
  await page.getByLabel("Record id").press("Enter");
  await expect(page.getByText("record: must be a Salesforce id")).toBeVisible();

  await page.getByLabel("Record id").fill("a0370000006dZjm");
  await page.getByRole("button", { name: "Search", exact: true }).click();
  const timeline = page.getByRole("list", { name: "Edits, newest first" });
  await expect(timeline.locator("del")).toHaveText(["Main"]);
  await expect(timeline.locator("ins")).toHaveText(["High", MARKUP]);
  await expectAccessible(page);
});

test.describe("a slow search of the field history", () => {
  // Cancelling cuts the document short, which React reports if it has hydrated by then.
  test.use({ toleratedError: "React error #419" });

  test("the page appears while a search is stuck, and cancelling ends the query", async ({
    page,
    stormlog: { sql },
  }) => {
    const waiting = async () =>
      (await sql`select from pg_locks where not granted and relation = 'copyforcefieldhistory'::regclass`).count;
    await sql.begin(async (holder) => {
      await holder`lock table copyforcefieldhistory`;
      await page.goto("/field-history?table=Account", { waitUntil: "commit" });
      await expect(page.getByText("Searching the field history")).toBeVisible();
      await expect.poll(waiting).toBe(1);
      await page.getByRole("link", { name: "Cancel" }).click();
      await expect(page.getByText("Search cancelled")).toBeVisible();
      // Sooner than the source's time limit of 20 seconds would end it.
      await expect.poll(waiting, { timeout: 15_000 }).toBe(0);
    });
    await page.getByRole("link", { name: "Search again" }).click();
    await expect(page.getByRole("cell", { name: "Cold" })).toBeVisible();
  });
});
