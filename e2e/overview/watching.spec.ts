import { expect } from "@playwright/test";
import { type Installation, install } from "@/e2e/support/installation";
import { visit } from "@/e2e/support/page";
import { expectAccessible, signIn, test } from "@/e2e/support/test";
import { startWebhookReceiver } from "@/testing/alerts/receivers";
import { startServer } from "@/testing/command";
import { insertRegularJobs } from "@/testing/regular-jobs";

const BACKGROUND_WORK = { timeout: 90_000 };

let stormlog: Installation;

test.beforeAll(async () => {
  stormlog = await install(async (sql) => {
    await insertRegularJobs(sql, "sales", { lastAgo: "5 hours" });
  });
});

test.afterAll(() => stormlog.remove());

test("an admin pauses a config, gives it a schedule and sets the API budget", async ({ page }) => {
  await signIn(page, stormlog.url);
  await visit(page, stormlog.url);
  const row = page.getByRole("row", { name: /sales/ });
  async function inSettings(button: string, fields = {}) {
    await page.getByRole("button", { name: "Settings of sales" }).click();
    for (const [label, value] of Object.entries<string>(fields)) await page.getByLabel(label).fill(value);
    await page.getByRole("button", { name: button, exact: true }).click();
  }

  await inSettings("Pause");
  await expect(page.getByText("No config is being watched.")).toBeVisible();
  await inSettings("Resume watching");
  await expect(row).toContainText("Overdue");

  await inSettings("Save", { "Cron schedule": "hourly" });
  await expect(page.getByRole("dialog")).toContainText("must have five fields");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await inSettings("Save", { "Cron schedule": "0 * * * *", "Grace time": "12h" });
  await expect(row).toContainText("On time");
  await inSettings("Save", { "Cron schedule": "" });
  await expect(row).toContainText("Overdue");

  await page.getByRole("button", { name: "Set budget" }).click();
  await page.getByLabel("Calls in 24 hours").fill("100");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("link", { name: "The API budget is spent" })).toBeVisible();
});

test("with no source, the overview says how to add one", async ({ page }) => {
  await signIn(page, stormlog.url);
  const [source] = await stormlog.storeSql`delete from stormlog.sources returning *`;
  await visit(page, stormlog.url);
  await expect(page.getByRole("link", { name: "Add a source" })).toBeVisible();
  await expectAccessible(page);
  await stormlog.storeSql`insert into stormlog.sources (name, kind, origin) values (${source.name}, ${source.kind}, ${source.origin})`;
});

test("an alert that was raised before a restart goes once, from one of two servers", async ({ page }) => {
  test.slow();
  const hook = await startWebhookReceiver();
  await signIn(page, stormlog.url);
  await visit(page, `${stormlog.url}/settings/alerts`);
  hook.status = 503;
  await page.getByRole("button", { name: "Add webhook" }).click();
  await page.getByLabel("Address").fill(hook.url);
  await page.getByLabel("The API budget is nearly spent").uncheck();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("signing secret");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Send a test" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "The server answered 503." })).toBeVisible();
  await expect.poll(hook.titles, BACKGROUND_WORK).toContain("sales is overdue");
  await expectAccessible(page);

  await page.goto("about:blank");
  await stormlog.server.stop();
  hook.status = 200;
  hook.requests.length = 0;
  await stormlog.storeSql`update stormlog.alert_deliveries set next_attempt_at = now()`;
  await insertRegularJobs(stormlog.sql, "sales", { count: 1 });
  const servers = await Promise.all([startServer(stormlog.env), startServer(stormlog.env)]);
  try {
    await expect.poll(hook.titles, BACKGROUND_WORK).toEqual(["sales is overdue", "Recovered: sales is overdue"]);
    expect(JSON.parse(hook.requests[0].body).items[0].url).toContain(`${stormlog.url}/jobs?`);
    await visit(page, `${servers[0].url}/settings/alerts`);
    await expect(
      page.getByRole("table", { name: "Deliveries" }).getByRole("row", { name: /sales is overdue/ }),
    ).toHaveCount(2);
  } finally {
    await Promise.all([...servers.map((server) => server.stop()), hook.close()]);
  }
});
