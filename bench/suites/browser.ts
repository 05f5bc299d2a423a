import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import { warmUp } from "@/bench/harness/requests";
import { type Result, summarise } from "@/bench/harness/result";
import type { Served, Site } from "@/bench/harness/site";
import { launchOptions } from "@/testing/browser";

const SAMPLES = 11;
const JOB_LINK = 'tbody a[href^="/jobs/copystorm/"]';
const SETTLE_MS = 1000;
const PRESS_MS = 80;

async function signedInPage(browser: Browser, { url, signedIn }: Served): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, timezoneId: "UTC" });
  const cookies = signedIn.cookie.split("; ").map((pair) => pair.split("="));
  await context.addCookies(cookies.map(([name = "", value = ""]) => ({ name, value, url })));
  const page = await context.newPage();
  await pause(SETTLE_MS);
  return page;
}

/** Runs in the page: the clock at the end of the first frame that shows the selector. */
function frameWith(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = (): unknown =>
      document.querySelector(selector)?.checkVisibility()
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

function scriptBytes(page: Page, loadedBy: number): Promise<number> {
  return page.evaluate((time) => {
    const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    return files
      .filter((file) => file.name.includes(".js") && file.startTime <= time)
      .reduce((sum, file) => sum + file.encodedBodySize, 0);
  }, loadedBy);
}

async function timeFirstRows(browser: Browser, served: Served): Promise<Result> {
  const times: number[] = [];
  let bytes = 0;
  while (times.length < SAMPLES) {
    const page = await signedInPage(browser, served);
    await page.addInitScript(`window.firstRows = (${frameWith})(${JSON.stringify(JOB_LINK)})`);
    await page.goto(`${served.url}/jobs`);
    const ms = await page.evaluate<number>("firstRows");
    times.push(ms);
    bytes = await scriptBytes(page, ms);
    await page.context().close();
  }
  return summarise(
    "browser: navigation to the job list's first rows, cold cache",
    times,
    `${Math.round(bytes / 1000)} kB of gzipped JavaScript`,
  );
}

/**
 * From a click on one selector until another is painted, by the page's own clock. Each is the first click on a fresh page.
 * Playwright's `click` would run checks of its own in the page meanwhile, so this only works the mouse.
 */
async function timeClicks(
  page: Page,
  name: string,
  prepare: (sample: number) => Promise<{ click: string; shows: string }>,
): Promise<Result> {
  const times: number[] = [];
  let shift = 0;
  while (times.length < SAMPLES) {
    const { click, shows } = await prepare(times.length);
    await page.locator(click).first().hover();
    await pause(SETTLE_MS);
    await page.evaluate(`
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((entry) => { shift += entry.value; })).observe({ type: "layout-shift" });
      addEventListener("click", ({ timeStamp }) => { window.took = (${frameWith})(${JSON.stringify(shows)}).then((now) => now - timeStamp); }, { capture: true, once: true });`);
    await page.mouse.down();
    await pause(PRESS_MS);
    await page.mouse.up();
    await pause(SETTLE_MS);
    times.push(await page.evaluate<number>("took"));
    shift = Math.max(shift, await page.evaluate<number>("shift"));
  }
  return summarise(name, times, `layout shift ${shift.toFixed(3)}`);
}

export function timeBrowser(site: Site): Promise<Result[]> {
  return site.serve(async (served) => {
    await warmUp(served);
    const browser = await chromium.launch(launchOptions);
    try {
      const firstRows = await timeFirstRows(browser, served);
      const page = await signedInPage(browser, served);
      const opening = await timeClicks(page, "browser: opening a job", async (sample) => {
        await page.goto(`${served.url}/jobs`);
        return { click: `${JOB_LINK} >> nth=${sample}`, shows: 'tbody a[href^="/tables/copystorm/"]' };
      });
      const [troubled] =
        await site.sql`select jobid from copyforcejob where nexceptions > 0 order by jobid desc offset 10 limit 1`;
      const filtering = await timeClicks(page, "browser: changing a filter", async () => {
        await page.goto(`${served.url}/jobs`, { waitUntil: "networkidle" });
        await page.getByRole("button", { name: "Status" }).first().click();
        return {
          click: ":popover-open >> text=Exceptions",
          shows: `tbody a[href="/jobs/copystorm/${troubled?.jobid}"]`,
        };
      });
      return [firstRows, opening, filtering];
    } finally {
      await browser.close();
    }
  });
}
