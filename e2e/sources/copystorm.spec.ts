import { expect } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";
import { addLogin } from "@/testing/copystorm-forms";
import { createCopyStormDatabase } from "@/testing/database";

test("the environment's source is shown with its diagnosis, and can't be changed", async ({ page }) => {
  await visit(page, "/settings");
  await expect(page.getByRole("row", { name: /copystorm Environment/ })).toBeVisible();
  await expectAccessible(page);

  await visit(page, "/settings/sources/copystorm?edit=1");
  await expect(page.getByText("All seven logging tables are in the schema public.")).toBeVisible();
  await expect(page.getByRole("main").getByRole("button", { name: /^(Save|Remove)$/ })).toHaveCount(0);
  expect(await page.content()).not.toContain("test-only");
});

test("an admin tests, adds, edits and removes a database, and its password never comes back", async ({ page }) => {
  const database = await createCopyStormDatabase();
  await database.sql`insert into copyforcejob (jobid, starttime, configfilename)
    values (41, now() at time zone 'Asia/Tokyo' - interval '2 h', 'tokyo.copyStorm')`;
  const { user, password } = await addLogin(database.sql, database.url, "select", "sesame/@1");
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const checks = page.getByRole("list", { name: "Checks" });

  await visit(page, "/settings/sources");
  await press("Add a source");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^CopyStorm/ })
    .click();
  const typed = {
    Name: "tokyo",
    Host: "127.0.0.1",
    Port: new URL(database.url).port,
    Database: database.name,
    User: user,
    Password: "wrong",
  };
  for (const [label, value] of Object.entries(typed)) await field(label).fill(value);
  await press("Test connection");
  await expect(checks).toContainText("refused the login");

  await field("Password").fill(password);
  await press("Test connection");
  await expect(checks).toContainText(/started in 7 h .* in the future/);
  await expect(checks).toContainText(`GRANT DELETE, INSERT ON "public"."copyforcejob" TO "${user}";`);
  await expectAccessible(page);
  await field("Time zone").fill("Asia/Tokyo");
  await page.keyboard.press("Tab");
  await expect(checks).toContainText("Read in Asia/Tokyo, the newest job started 2 h ago");

  await press("Add the source");
  await page.getByRole("link", { name: "Show jobs" }).click();
  await expect(page.getByRole("table").getByRole("link", { name: "tokyo.copyStorm" })).toBeVisible();

  const editing = await visit(page, "/settings/sources/tokyo?edit=1");
  expect(await editing?.text()).not.toContain("sesame");
  await field("Host").fill("localhost");
  await press("Save");
  await expect(page.getByText('"Host" has changed, so enter "Password" again.')).toBeVisible();
  await field("Host").fill("127.0.0.1");
  await press("Save");
  await expect(checks).toContainText(`${user} may read every logging table.`);
  await expectAccessible(page);

  await press("Remove");
  await field("Type tokyo to confirm").fill("tokyo");
  await press("Remove the source");
  await expect(page.getByRole("table", { name: "Sources" })).not.toContainText("tokyo");
  expect(await database.sql`select from copyforcejob`).toHaveLength(1);
  await database.drop();
});
