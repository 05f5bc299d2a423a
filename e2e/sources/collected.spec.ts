import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, type Page } from "@playwright/test";
import { type Installation, install } from "@/e2e/support/installation";
import { visit } from "@/e2e/support/page";
import { expectAccessible, signIn, test } from "@/e2e/support/test";
import { HOUR } from "@/lib/time/duration";
import { type StandInRun, startScribe } from "@/testing/stand-ins/scribe";

let stormlog: Installation;
test.beforeAll(async () => {
  stormlog = await install((sql) => sql`insert into copyforcejob (jobid, starttime) values (1, now())`);
});
test.afterAll(() => stormlog.remove());
test.beforeEach(({ page }) => signIn(page, stormlog.url));

const SLOWLY = { timeout: 60_000 };

const open = (page: Page, address: string) => visit(page, stormlog.url + address);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const hoursAgo = (hours: number) => new Date(Date.now() - hours * HOUR).toISOString();

test("a Scribe source is set up, collected and shown in its own words, also while CopyStorm is down", async ({
  page,
}) => {
  const errors = [{ errorMessage: "Email is not valid", sourceEntity: "Contact" }];
  const history: StandInRun[] = [
    { id: 71, start: hoursAgo(3), stop: hoursAgo(2), result: "CompletedWithErrors", recordsProcessed: 250, errors },
  ];
  const scribe = await startScribe([
    { id: 1, name: "Sales", solutions: [{ id: "aaaa-1", name: "Contact sync", history }] },
  ]);
  const main = page.getByRole("main");

  await open(page, "/settings/sources?add=scribe");
  await page.getByLabel("Name", { exact: true }).fill("scribe");
  await page.getByLabel("Read from").selectOption("api");
  await page.getByLabel("API address").fill(scribe.url);
  await page.getByLabel("Email").fill(scribe.settings.user);
  await page.getByLabel("API password").fill(scribe.settings.password);
  await press(page, "Test connection");
  await expect(page.getByRole("list", { name: "Checks" }).getByRole("img", { name: "OK" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Add the source");
  await expect(main.getByText("Working", { exact: true })).toBeVisible(SLOWLY);
  await expect(main).toContainText(/Next collection.*in 15 min/);

  scribe.fail(/orgs/, { status: 401 });
  await press(page, "Collect now");
  await expect(main.getByText("The last collection failed")).toBeVisible(SLOWLY);
  await expectAccessible(page);
  await scribe.close();

  await stormlog.sql`drop schema public cascade`;
  await open(page, "/jobs");
  await expect(main).toContainText(/tables have just changed|has no CopyStorm tables/);
  await expect(main.getByRole("link", { name: "Contact sync" })).toBeVisible();

  await open(page, "/jobs?source=scribe");
  await expect(page.getByRole("columnheader", { name: "Solution" })).toBeVisible();
  await expect(page.getByRole("columnheader", { name: "Records processed" })).toBeVisible();
  await expect(main).toContainText(/\d executions?:/);
  await expect(page.getByRole("button", { name: "Solution" }).first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Version" })).toHaveCount(0);
  const csv = await page.request.get(`${stormlog.url}/api/v1/jobs?source=scribe&format=csv`);
  expect(await csv.text()).toMatch(/CompletedWithErrors.*250/);

  await stormlog.run("sync", "--source", "scribe");
  await open(page, "/exceptions?source=scribe");
  await expect(main).toContainText("Email is not valid");
  await open(page, "/?source=scribe");
  await expect(main).toContainText("Contact sync");
});

test("an upload tells what it added and rejected, adds nothing twice, and refuses another kind of file", async ({
  page,
}) => {
  const upload = async (text: string) => {
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "log.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await press(page, "Import");
  };
  const log =
    "\uFEFFSTAMP;OP;OBJ_NAME\r\n14.03.2026 10:00;Start;Prices\r\nsoon;Start;Stock\r\n14.03.2026 10:05;Completion;Prices\r\n";

  await open(page, "/settings/sources?add=foresight");
  await page.getByLabel("Name", { exact: true }).fill("etl");
  await press(page, "Add the source");
  await upload(log);
  await expect(page.getByText("Added 1 job and 2 events. Updated 0 rows. Rejected 1 row.")).toBeVisible(SLOWLY);
  await expect(
    page.getByRole("table", { name: "Rejected rows" }).getByRole("row", { name: /^3 .*soon/ }),
  ).toBeVisible();
  await expectAccessible(page);

  await upload(log);
  await expect(page.getByText("Added 0 rows.")).toBeVisible(SLOWLY);
  await upload("name,price\r\napple,1\r\n");
  await expect(page.getByText(/This is not a Foresight ETL log/)).toBeVisible(SLOWLY);

  const token = (await stormlog.run("token", "create", "uploads")).stdout.trim();
  const answer = await fetch(`${stormlog.url}/api/v1/sources/etl/imports`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: "STAMP,OP\n2026-03-15 10:00,Backup\n",
  });
  expect(await answer.json()).toMatchObject({ added: { event: 1 }, rejectedCount: 0 });
  expect(readdirSync(path.join(stormlog.env.STORMLOG_DATA_DIR, "uploads"))).toEqual([]);
});
