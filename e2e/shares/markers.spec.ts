import { type APIRequestContext, expect } from "@playwright/test";
import { publish, test } from "@/e2e/support/marked-test";
import { PRIVATE_MARKERS, TEXT_MARKERS } from "@/testing/marked-logs";

const { message, cause, frame, command, commandFailure, output, medicMessage } = TEXT_MARKERS;
const MARKERS = Object.values({ ...TEXT_MARKERS, ...PRIVATE_MARKERS });

/** Every kind of page that can be shared, with the text that it shows when text is included. */
const PAGES: Record<string, string[]> = {
  "/": [],
  "/jobs": [],
  "/jobs/copystorm/60": [message, command, commandFailure],
  "/medic": [],
  "/medic/copystorm/1": [output, medicMessage],
  "/tables": [],
  "/tables/copystorm/Account": [],
  "/exceptions/occurrences/copystorm/jobs/60/1": [message, cause, frame],
  "/exceptions/GROUP": [message, cause, frame],
};

function markersIn(text: string) {
  // A number may have been given separators.
  const plain = text.toLowerCase().replaceAll(",", "");
  return MARKERS.filter((marker) => plain.includes(marker.toLowerCase()));
}

/** The page, its data payload and its download, also with every filter that a visitor might add. */
async function everythingAt(client: APIRequestContext, url: string) {
  const added = "includeText=true&from=all&view=raw&columns=configDirectory,processId,message&limit=1000";
  const responses = await Promise.all([
    client.get(url),
    client.get(url, { headers: { rsc: "1" } }),
    client.get(`${url}?${added}`),
    client.get(`${url}?sort=processId`),
    client.get(`${url}/text`),
  ]);
  expect(responses[0].status()).toBe(200);
  return (await Promise.all(responses.map((response) => response.text()))).join("\n");
}

test("a member can find every marker, so their absence below means something", async ({ admin }) => {
  const paths = [...Object.keys(PAGES), "/field-history"];
  const pages = await Promise.all(paths.map(async (path) => (await admin.get(path)).text()));
  expect(markersIn(pages.join("\n"))).toEqual(MARKERS);
});

for (const [route, shownText] of Object.entries(PAGES)) {
  test(`a link to ${route} withholds what it should`, async ({ admin, request, page, stormlog }) => {
    const groups = await (await admin.get("/api/v1/exception-groups?log=jobs")).json();
    const path = route.replace("GROUP", groups.items[0].id);
    const connection = new URL(stormlog.env.COPYSTORM_DATABASE_URL);

    const plain = await publish(admin, path);
    // A member who opens the link gets no more than a stranger.
    for (const client of [request, admin]) expect(markersIn(await everythingAt(client, plain.url))).toEqual([]);
    await page.goto(plain.url);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator('a[href]:not([href^="?"], [href^="#"], [href^="/share/"])')).toHaveCount(0);

    const withText = await everythingAt(request, (await publish(admin, path, { includeText: true })).url);
    expect(markersIn(withText)).toEqual(expect.arrayContaining(shownText));
    for (const secret of [...Object.values(PRIVATE_MARKERS), connection.host, connection.pathname]) {
      expect(withText.replaceAll(",", "")).not.toContain(secret);
    }
  });
}

test("a search can't tell a visitor whether withheld text holds a word", async ({ admin, page }) => {
  async function jobsFound(path: string, { includeText = false, added = "" } = {}) {
    await page.goto((await publish(admin, path, { includeText })).url + added);
    await expect(
      page.getByRole("table", { name: "Jobs", exact: true }).or(page.getByText("No jobs match")),
    ).toBeVisible();
    if (!added) expect(markersIn(await page.content())).toEqual([]);
    return page.getByRole("table", { name: "Jobs", exact: true }).locator("tbody tr").count();
  }
  expect(await jobsFound(`/jobs?q=${message}`, { includeText: true })).toBe(1);
  expect(await jobsFound(`/jobs?q=${message}`)).toBe(0);
  expect(await jobsFound(`/jobs?q=${PRIVATE_MARKERS.configDirectory}`, { includeText: true })).toBe(0);
  expect(await jobsFound("/jobs", { added: `?q=${message}` })).toBe(50);
});
