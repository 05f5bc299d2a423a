import { expect } from "@playwright/test";
import { storyTest as test } from "./support/test";

/** A point for each two pixels of the widest plot. */
const MOST_POINTS = 400;
const PLOTTED = /"(points|buckets|periods|runs|lanes|trend|markers)":\[/g;
const RANGES = ["now-1h", "now-7d", "now-30d", "now-400d", "1970-01-01T00:00:00Z"];

/** The length of each array that a chart is given, in the data that the server sends for a page. */
function plottedLengths(payload: string) {
  return [...payload.matchAll(PLOTTED)].map((match) => {
    let [depth, length] = [1, 1];
    for (const [token] of payload.slice(match.index + match[0].length).matchAll(/"(?:[^"\\]|\\.)*"|[[\]{},]/g)) {
      if (token === "," && depth === 1) length++;
      depth += Number("[{".includes(token)) - Number("]}".includes(token));
      if (depth === 0) break;
    }
    return length;
  });
}

test("no chart is sent more points than it can draw, whatever the range", async ({ request }) => {
  const firstOf = async (list: string) => (await (await request.get(`/api/v1/${list}`)).json()).items[0];
  const [job, group] = await Promise.all([firstOf("jobs?status=ok"), firstOf("exception-groups?sort=-count")]);
  const pages = ["/", "/jobs", "/medic", "/tables", "/tables/copystorm/Account", "/exceptions"];
  for (const path of [...pages, `/jobs/copystorm/${job.id}`, `/exceptions/${group.id}`]) {
    const lengths: number[] = [];
    for (const from of RANGES) {
      const answer = await request.get(`${path}?from=${from}`, { headers: { rsc: "1" } });
      lengths.push(...plottedLengths(await answer.text()));
    }
    expect(Math.max(...lengths), path).toBeGreaterThan(10);
    expect(Math.max(...lengths), path).toBeLessThanOrEqual(MOST_POINTS);
  }
});
