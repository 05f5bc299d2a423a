import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { definition, visit } from "@/e2e/support/page";

const jobLink = (page: Page, id: number) => page.getByRole("link", { name: `${id}`, exact: true });

/** Holds the mouse down until the page that it leads to has been asked for and has come. */
async function press(page: Page, target: Locator, address: RegExp) {
  await target.hover();
  const answer = page.waitForResponse(address);
  await page.mouse.down();
  await answer;
}

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await visit(page, "/jobs");
});

async function stopClock(page: Page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
}

test("a press fetches the page, and only its click shows it", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await stopClock(page);
  await press(page, jobLink(page, 121), /copystorm\/121/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jobs");
  await expect(page).toHaveURL("/jobs");

  await page.mouse.up();
  await page.clock.resume();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Job 121");
  expect(requests.filter((path) => path === "/jobs/copystorm/121")).toHaveLength(1);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jobs");
});

test("a press without a click leaves the page, its ticks, its scrolling and the history as they were", async ({
  page,
}) => {
  const state = () => page.evaluate(() => ({ scrollY, entries: history.length, address: location.href }));
  await page.getByRole("checkbox", { name: "Select copystorm/85" }).check();
  await jobLink(page, 86).hover();
  const before = await state();
  expect(before.scrollY).toBeGreaterThan(0);

  const givenUp = page.waitForResponse(/\/jobs\?_rsc/);
  await press(page, jobLink(page, 86), /copystorm\/86/);
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await givenUp;
  await page.getByRole("checkbox", { name: "Select copystorm/86" }).check();
  await expect(page.getByText("2 selected")).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(await state()).toEqual(before);

  await jobLink(page, 87).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Job 87");
});

test("the click after a long press shows the job as it is then", async ({ page, stormlog }) => {
  const [{ processid }] = await stormlog.sql`select processId from CopyForceJob where jobId = 121`;
  const givenUp = page.waitForResponse(/\/jobs\?_rsc/);
  await press(page, jobLink(page, 121), /copystorm\/121/);
  await givenUp;
  await stormlog.sql`update CopyForceJob set processId = 987654 where jobId = 121`;
  try {
    await page.mouse.up();
    await expect(definition(page, "Process id")).toHaveText("987654");
  } finally {
    await stormlog.sql`update CopyForceJob set processId = ${processid} where jobId = 121`;
  }
});

test("a filter that is pressed and let go elsewhere is not chosen, and one that is clicked is", async ({ page }) => {
  await page.getByRole("button", { name: "Status" }).first().click();
  const choice = page.getByRole("checkbox", { name: /^Exceptions/ });
  const givenUp = page.waitForResponse(/\/jobs\?_rsc/);
  await press(page, choice, /status=exceptions/);
  await page.mouse.move(5, 500);
  await page.mouse.up();
  await givenUp;
  await expect(choice).not.toBeChecked();
  await expect(page).toHaveURL("/jobs");

  await choice.click({ delay: 100 });
  await expect(page).toHaveURL("/jobs?status=exceptions");
  await expect(choice).toBeChecked();
  await expect(page.locator("tbody tr")).toHaveCount(13);
});
