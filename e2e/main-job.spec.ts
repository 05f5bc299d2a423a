import { expect, type Page } from "@playwright/test";
import { install } from "@/e2e/support/installation";
import { column, setVisibility, visit } from "@/e2e/support/page";
import { signedInTest } from "@/e2e/support/test";

/** Rows as a stranger would type them: few, old, and with most columns left NULL. */
const ROWS = `
  insert into CopyForceJob (jobId, startTime, endTime, elapsedTime, nCopied, nExceptions, configFileName) values
    (1, '2024-03-01 02:00', '2024-03-01 02:10', 600, 12000, 0, 'nightly.copyStorm'),
    (2, '2024-03-02 02:00', '2024-03-02 02:05', 300, 3000, 1, 'nightly.copyStorm'),
    (3, localtimestamp - interval '2 days', localtimestamp - interval '47 hours', 3600, 30000, 0, 'nightly.copyStorm');
  insert into CopyForceJobTable (jobId, tableName, startTime, endTime, nCopied, nPerMinute)
    select jobId, 'Account', startTime, endTime, nCopied, (array[1200, 600, 500])[jobId] from CopyForceJob;
  insert into CopyForceJobException (jobId, exceptionId, message, traceback) values
    (2, '1', 'Read timed out', 'java.lang.RuntimeException: copy failed
\tat com.example.Copier.run(Copier.java:10)
Caused by: java.net.SocketTimeoutException: Read timed out
\tat java.net.SocketInputStream.read(SocketInputStream.java:150)');
  insert into CopyForceMedicJob (jobId, startTime, toolName, status, output) values
    (1, '2024-03-04 10:00', 'Table Repair', 'Finished', 'Checked 2 tables')`;

const test = signedInTest(() => install((sql) => sql.unsafe(ROWS)));

const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first().click();

test("an admin filters jobs, reads a chart, opens a traceback and a Medic run, and purges", async ({
  page,
  stormlog,
}) => {
  await visit(page, "/jobs");
  await page.getByRole("button", { name: "Status" }).first().click();
  await page.getByRole("checkbox", { name: "Exceptions 1" }).click();
  await expect.poll(() => column(page, "Jobs", "Job")).toEqual(["2"]);
  await page.keyboard.press("Escape");

  await follow(page, "2");
  await page.getByRole("link", { name: "Read timed out" }).click();
  const causes = page.getByRole("list", { name: "Causes, root cause first" });
  await expect(causes.getByRole("heading")).toHaveText(["SocketTimeoutException", "RuntimeException"]);

  await follow(page, "Tables");
  await follow(page, "Account");
  const throughput = page.locator("section", { has: page.getByRole("heading", { name: "Records per minute" }) });
  await expect(throughput.locator(".recharts-line")).toBeAttached();
  await throughput.getByRole("button", { name: "as a table" }).click();
  await expect(throughput.getByRole("cell", { name: /^\d/ })).toHaveText(["1,200", "600", "500"]);

  await follow(page, "Medic");
  await page.getByRole("table", { name: "Medic runs" }).getByRole("link", { name: "1", exact: true }).click();
  await expect(page.getByRole("region", { name: "The run's output" })).toHaveText("Checked 2 tables");

  await follow(page, "Retention");
  await page.getByLabel("Jobs older than").fill("90d");
  await page.getByRole("button", { name: "Preview purge" }).click();
  await page.getByLabel("Type the source's name").fill("copystorm");
  await page.getByRole("button", { name: /^Purge \d/ }).click();
  await expect(page.getByText(/^Archived and deleted \d+ rows/)).toBeVisible({ timeout: 60_000 });
  expect(await stormlog.sql`select jobId from CopyForceJob`).toEqual([{ jobid: 3 }]);
  expect(await stormlog.sql`select jobId from CopyForceJobTable`).toEqual([{ jobid: 3 }]);
  expect(await stormlog.sql`select from CopyForceJobException`).toHaveLength(0);
});

test("a page says why its source is closed, and recovers by itself once its tab is in view", async ({
  page,
  stormlog,
}) => {
  const { storeSql, env } = stormlog;
  const database = new URL(env.COPYSTORM_DATABASE_URL).pathname.slice(1);

  await storeSql`alter database ${storeSql(database)} allow_connections false`;
  await storeSql`select pg_terminate_backend(pid, 20000) from pg_stat_activity where datname = ${database}`;
  await page.clock.install();
  // The first visit may still meet a connection that was cut, which has a message of its own.
  await expect(async () => {
    await visit(page, "/jobs/copystorm/3");
    await expect(page.getByText("The database is not accepting connections.")).toBeVisible({ timeout: 2000 });
  }).toPass();

  await setVisibility(page, "hidden");
  const refreshes: string[] = [];
  page.on("request", (request) => request.headers().rsc && refreshes.push(request.url()));
  await page.clock.runFor(60_000);
  await storeSql`alter database ${storeSql(database)} allow_connections true`;
  expect(refreshes).toEqual([]);

  await setVisibility(page, "visible");
  await expect(async () => {
    await page.clock.runFor(15_000);
    expect(await page.getByRole("heading", { name: "Job 3" }).count()).toBe(1);
  }).toPass();
});
