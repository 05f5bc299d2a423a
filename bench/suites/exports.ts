import assert from "node:assert";
import { one } from "@/bench/cases/draws";
import { peakDuring, residentMiB } from "@/bench/harness/memory";
import { perSecond, type Result, timed } from "@/bench/harness/result";
import type { Served, Site } from "@/bench/harness/site";

/** Lists whose rows hold no line break, with the source table that each must equal in length. */
const EXPORTS = { jobs: "copyforcejob", "job-tables": "copyforcejobtable", medic: "copyforcemedicjob" };
const NEWLINE = 10;

export async function countLines({ url, withToken }: Served, list: string): Promise<number> {
  const response = await fetch(`${url}/api/v1/${list}`, { headers: withToken });
  let lines = 0;
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
  }
  return lines;
}

export function timeExports(site: Site): Promise<Result[]> {
  return site.serve(async (served) => {
    const results: Result[] = [];
    for (const [list, table] of Object.entries(EXPORTS)) {
      const download = timed(() => countLines(served, `${list}?format=csv`));
      const peakMiB = await peakDuring(download, 500, () => residentMiB(served.pid));
      const { ms, value: lines } = await download;
      const { count } = await one(site.sql`select count(*)::int from ${site.sql(table)}`);
      assert.equal(lines - 1, count);
      results.push({
        name: `export of ${list}`,
        ms,
        note: `${count} rows, ${perSecond(count, ms, "rows")}, ${peakMiB} MiB`,
      });
    }
    return results;
  });
}
