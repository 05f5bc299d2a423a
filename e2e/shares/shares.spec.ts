import { expect, type Page } from "@playwright/test";
import { publish, test } from "@/e2e/support/marked-test";
import { column, visit } from "@/e2e/support/page";
import { expectAccessible, signIn } from "@/e2e/support/test";
import { TEXT_MARKERS } from "@/testing/marked-logs";

const GONE = "This link no longer works";
const PASSWORD = "for the auditors";

const jobsOn = (page: Page) => column(page, "Jobs", "Job").then((ids) => ids.map(Number));
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

test("an admin previews, publishes and revokes a list, which closes a visitor's open page", async ({
  page,
  browser,
  stormlog,
}) => {
  await signIn(page, stormlog.url);
  await visit(page, "/jobs?status=exceptions&from=now-7d");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Only this machine can open the link")).toBeVisible();
  await expectAccessible(page);
  const [preview] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Preview" }).click(),
  ]);
  expect(await jobsOn(preview)).toEqual([60]);
  await page.getByRole("button", { name: "Create link" }).click();
  const url = await page.getByLabel("Public link").inputValue();

  const visitor = await browser.newPage();
  expect((await visitor.goto(preview.url()))?.status()).toBe(404);
  await preview.close();
  const response = await visit(visitor, url);
  expect(response?.headers()).toMatchObject({ "referrer-policy": "no-referrer", "x-robots-tag": "noindex, nofollow" });
  expect(await jobsOn(visitor)).toEqual([60]);
  await visitor.waitForResponse((refresh) => refresh.url().includes("_rsc"));

  await visit(page, "/settings/shares");
  const row = page.getByRole("row", { name: "Last 7d · status: exceptions" });
  // The refresh was no second view.
  await expect(row.locator(".numeric")).toHaveText("1");
  await expectAccessible(page);
  await row.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("button", { name: "Revoke link" }).click();
  await expect(visitor.getByText(GONE)).toBeVisible();
  await visitor.close();
  expect(JSON.stringify(stormlog.server.output)).not.toContain(url.split("/").at(-1));
});

test("a colleague's link can freeze a relative range", async ({ page, stormlog }) => {
  await signIn(page, stormlog.url);
  await visit(page, "/jobs?from=now-7d&status=ok");
  await page.getByRole("button", { name: "Share" }).click();
  const link = page.getByLabel("Link to this view");
  await expect(link).toHaveValue(page.url());
  await page.getByLabel("Freeze the time range").check();
  const { from, to, status } = Object.fromEntries(new URL(await link.inputValue()).searchParams);
  expect([Date.parse(to) - Date.parse(from), status]).toEqual([7 * 86_400_000, "ok"]);
});

test("a visitor pages and sorts within the scope, and can't widen it", async ({ page, admin }) => {
  const { url } = await publish(admin, "/jobs?config=sales&sort=duration");
  await visit(page, `${url}?config=payroll&source=other&from=now-1h&status=failed`);
  expect(await jobsOn(page)).toEqual(range(1, 50));
  expect(await (await page.request.get(url)).text()).not.toContain("payroll");
  await expect(page.getByRole("columnheader", { name: "Duration" })).toHaveAttribute("aria-sort", "ascending");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect.poll(() => jobsOn(page)).toEqual(range(51, 60));
  await page.getByRole("button", { name: "Duration" }).click();
  await expect.poll(() => jobsOn(page)).toEqual(range(11, 60).reverse());
});

test("a rolling link shows a new job by itself, and a frozen one never", async ({ page, admin, stormlog: { sql } }) => {
  const path = "/jobs?config=payroll&from=now-7d";
  const [rolling, frozen] = [await publish(admin, path), await publish(admin, path, { range: "frozen" })];
  await visit(page, rolling.url);
  await sql`insert into copyforcejob (jobid, starttime, configfilename) values (62, timezone('UTC', now()), 'payroll')`;
  try {
    await expect.poll(() => jobsOn(page)).toEqual([62, 61]);
    await page.goto(frozen.url);
    expect(await jobsOn(page)).toEqual([61]);
  } finally {
    await sql`delete from copyforcejob where jobid = 62`;
  }
});

test("a password guards the page and its download", async ({ page, admin }) => {
  const { url } = await publish(admin, "/medic/copystorm/1", { password: PASSWORD, includeText: true });
  await visit(page, url);
  expect(await page.content()).not.toContain("Medic");
  expect((await page.request.get(`${url}/text`)).status()).toBe(401);
  for (const [password, answer] of [
    ["a guess", "The password is wrong."],
    [PASSWORD, TEXT_MARKERS.output],
  ]) {
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button", { name: "Open" }).click();
    await expect(page.getByText(answer)).toBeVisible();
  }
  expect(await (await page.request.get(`${url}/text`)).text()).toBe(TEXT_MARKERS.output);
});

test("a link doesn't show a later job that has been given the same id", async ({
  request,
  admin,
  stormlog: { sql },
}) => {
  const paths = ["/jobs/copystorm/60", "/exceptions/occurrences/copystorm/jobs/60/1"];
  const [job, exception] = await Promise.all(paths.map((path) => publish(admin, path, { includeText: true })));
  const urls = [job.url, exception.url, `${exception.url}/text`];
  const statuses = () => Promise.all(urls.map(async (url) => (await request.get(url)).status()));
  const moveStart = (by: string) =>
    sql`update copyforcejob set starttime = starttime + ${by}::interval where jobid = 60`;
  await moveStart("1 second");
  expect(await statuses()).toEqual([404, 404, 404]);
  await moveStart("-1 second");
  expect(await statuses()).toEqual([200, 200, 200]);
});

test("the API revokes a link, and a flood of requests for it is turned away", async ({ request, admin }) => {
  const { id, url } = await publish(admin, "/", { expiresIn: "1h" });
  expect((await admin.delete(`/api/v1/shares/${id}`)).status()).toBe(200);
  expect((await request.get(url)).status()).toBe(404);
  let response = await request.get(`${url}/text`);
  // Enough for two windows, since one may end half way.
  for (let sent = 0; sent < 650 && response.status() === 404; sent++) response = await request.get(`${url}/text`);
  expect([response.status(), response.headers()["retry-after"]]).toEqual([429, "60"]);
});
