import { expect, type Page } from "@playwright/test";
import { test } from "@/e2e/support/job-logs-test";
import { column, setVisibility, visit } from "@/e2e/support/page";
import { expectAccessible } from "@/e2e/support/test";
import { MARKUP } from "@/testing/job-logs";

const listedIds = (page: Page) => async () => (await column(page, "Jobs", "Job")).map(Number);
const idsOf = (rows: Iterable<Record<string, unknown>>) => [...rows].map((row) => row.jobid);

test("the list opens with its conclusion and at least 15 jobs under the chart", async ({ page }) => {
  await visit(page, "/jobs");
  await expect(page.getByText("124 jobs: 1 probably interrupted, 13 with exceptions")).toBeVisible();
  await expect(page.getByRole("figure", { name: "Jobs" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator("tbody tr").nth(14)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: MARKUP })).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.reload();
  await expectAccessible(page);
});

test("sorted pages add up to every job, and Back returns to the page before", async ({ page, stormlog }) => {
  const expected = idsOf(
    await stormlog.sql`select jobId from CopyForceJob order by elapsedTime desc nulls last, jobId desc`,
  );
  await visit(page, "/jobs");
  await page.getByRole("table").getByRole("button", { name: "Duration" }).click();
  for (const start of [0, 50]) {
    await expect.poll(listedIds(page)).toEqual(expected.slice(start, start + 50));
    await page.getByRole("link", { name: "Next page" }).click();
  }
  await expect.poll(listedIds(page)).toEqual(expected.slice(100));
  await expect(page.getByRole("button", { name: "Next page" })).toBeDisabled();
  await page.goBack();
  await expect.poll(listedIds(page)).toEqual(expected.slice(50, 100));
});

test("a filter chosen on a later page starts over, and the URL alone restores the view", async ({ page, stormlog }) => {
  await visit(page, "/jobs");
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page).toHaveURL(/cursor=/);
  await page.getByRole("button", { name: "Status" }).first().click();
  await page.getByRole("checkbox", { name: "Exceptions 13" }).click();
  await expect(page).toHaveURL("/jobs?status=exceptions");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Version" }).click();
  await page.getByRole("checkbox", { name: "11.60.1 3" }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Columns" }).click();
  await page.getByRole("checkbox", { name: "Snapshots" }).click();
  await expect(page).toHaveURL(/snapshots/);

  await page.reload();
  const expected =
    await stormlog.sql`select jobId from CopyForceJob where nExceptions > 0 and copyStormVersion = '11.60.1' order by 1 desc`;
  await expect.poll(listedIds(page)).toEqual(idsOf(expected));
  expect(await column(page, "Jobs", "Snapshots")).toEqual(["15", "15", "15"]);
  await expect(page.getByRole("link", { name: "Export CSV" })).toHaveAttribute(
    "href",
    /status=exceptions&version=11.60.1/,
  );
});

test("table, duration and text filters narrow the list, and Clear undoes them", async ({ page }) => {
  await visit(page, "/jobs");
  await page.getByRole("button", { name: "Table", exact: true }).click();
  await page.getByRole("searchbox", { name: "Find in Table" }).fill("rare");
  await page.getByRole("checkbox", { name: "Rare__c 2" }).click();
  await expect.poll(listedIds(page)).toEqual([8, 7]);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Clear" }).click();

  await page.getByRole("button", { name: "Duration" }).first().click();
  await page.getByLabel("At least").fill("5m");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect.poll(listedIds(page)).toEqual([122, 121]);
  await page.getByRole("searchbox", { name: "Search jobs" }).fill("SALES");
  await expect.poll(listedIds(page)).toEqual([121]);
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page).toHaveURL("/jobs");
  await expect(page.getByRole("searchbox", { name: "Search jobs" })).toHaveValue("");
});

test("a drag or a key on the histogram lists exactly the jobs of those periods", async ({ page }) => {
  await visit(page, "/jobs?from=2026-03-01&to=2026-03-03");
  const plot = page.getByRole("slider");
  const { x, y, width } = (await plot.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const HOURS = 48;
  await page.mouse.move(x + (width * 2.1) / HOURS, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + (width * 5.9) / HOURS, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect.poll(listedIds(page)).toEqual([6, 5, 4, 3]);

  await visit(page, "/jobs?from=2026-01-01&to=2026-03-03");
  await plot.press("ArrowLeft");
  await plot.press("Enter");
  await expect.poll(listedIds(page)).toEqual(Array.from({ length: 24 }, (_, index) => 48 - index));
  await expect(page.getByRole("link", { name: "Tables" })).toHaveAttribute("href", /from=2026-03-02.*to=2026-03-03/);
});

test("live refresh shows a new job, unless it is paused", async ({ page, stormlog }) => {
  await page.clock.install();
  await visit(page, "/jobs");
  await page.getByRole("button", { name: "Live" }).click();
  await expect(page.getByRole("button", { name: "Paused" })).toBeVisible();
  const refreshes: string[] = [];
  page.on("request", (request) => request.headers().rsc && refreshes.push(request.url()));
  await stormlog.sql`insert into CopyForceJob (jobId, startTime) values (125, now() at time zone 'UTC')`;
  try {
    await page.clock.runFor(60_000);
    expect(refreshes).toEqual([]);
    await page.getByRole("button", { name: "Paused" }).click();
    await expect(page.getByRole("link", { name: "125" })).toBeVisible();
  } finally {
    await stormlog.sql`delete from CopyForceJob where jobId = 125`;
  }
  await expect(async () => {
    await page.clock.runFor(10_000);
    expect(await page.getByRole("link", { name: "125" }).count()).toBe(0);
  }).toPass();
});

for (const path of ["/", "/jobs", "/medic"]) {
  test(`${path} stops refreshing while its tab is hidden`, async ({ page }) => {
    await page.clock.install();
    await visit(page, path);
    await setVisibility(page, "hidden");
    const requests: string[] = [];
    page.on("request", (request) => request.resourceType() === "fetch" && requests.push(request.url()));
    await page.clock.runFor(120_000);
    expect(requests).toEqual([]);

    await setVisibility(page, "visible");
    await expect(async () => {
      await page.clock.runFor(10_000);
      expect(requests).not.toEqual([]);
    }).toPass();
  });
}

test("a row keeps its focus through a refresh, and its tick through a new order", async ({ page, stormlog }) => {
  await page.clock.install();
  await visit(page, "/jobs");
  const tick = page.getByRole("checkbox", { name: "Select copystorm/120" });
  await tick.check();
  await stormlog.sql`insert into CopyForceJob (jobId, startTime) values (125, now() at time zone 'UTC')`;
  try {
    await page.clock.runFor(10_000);
    await expect(page.getByRole("link", { name: "125" })).toBeVisible();
    await expect(tick).toBeFocused();
  } finally {
    await stormlog.sql`delete from CopyForceJob where jobId = 125`;
  }
  await page.getByRole("button", { name: "Job", exact: true }).click();
  await expect(tick).toBeHidden();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await page.goBack();
  await expect(tick).toBeChecked();
});

test("a bad parameter or an empty result says what to do", async ({ page }) => {
  for (const [query, message] of [
    ["status=sleeping", /^status: /],
    ["from=yesterday", /^from: must be a time/],
    ["cursor=nonsense", /^cursor: /],
    ["source=nowhere", /no source named nowhere/],
    ["q=no such text", "No jobs match"],
  ] as const) {
    expect((await page.goto(`/jobs?${query}`))?.status()).toBe(200);
    await expect(page.getByText(message)).toHaveCount(1);
  }
  await page.getByRole("link", { name: "Reset the filters" }).click();
  await expect(page.getByText("124 jobs")).toBeVisible();
});
