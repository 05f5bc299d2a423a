import assert from "node:assert";
import { one } from "@/bench/cases/draws";
import { peakDuring, residentMiB } from "@/bench/harness/memory";
import { send } from "@/bench/harness/requests";
import { perSecond, type Result, timed } from "@/bench/harness/result";
import type { Served, Site } from "@/bench/harness/site";

const TABLE_NAMES = "(select distinct tablename from copyforcejobtable) as names";

/** Each list with the source's rows that it must equal in number, or null for a list of Stormlog's own. */
export const EXPORTS = {
  jobs: "copyforcejob",
  "job-tables": "copyforcejobtable",
  medic: "copyforcemedicjob",
  exceptions: "(select from copyforcejobexception union all select from copyforcemedicjobexception) as both_logs",
  "schema-changes": "copyforceddllog",
  "field-history": "copyforcefieldhistory",
  tables: TABLE_NAMES,
  "recovery-points": TABLE_NAMES,
  "exception-groups": null,
  "alert-deliveries": null,
  audit: null,
  purges: null,
  shares: null,
  tokens: null,
  users: null,
};

/** The line ends that no quotes enclose, without holding the file. */
export async function countLines({ url, withToken }: Served, list: string): Promise<number> {
  const response = await fetch(`${url}/api/v1/${list}`, { headers: withToken });
  assert.equal(response.status, 200);
  let lines = 0;
  let isQuoted = false;
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    const parts = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1").split('"');
    for (const [index, part] of parts.entries()) {
      if (index > 0) isQuoted = !isQuoted;
      if (!isQuoted) lines += part.split("\n").length - 1;
    }
  }
  return lines;
}

async function countItems(served: Served, list: string): Promise<number> {
  let count = 0;
  for (let query = ""; ; ) {
    const { items, nextCursor } = JSON.parse(await send(served, `/api/v1/${list}${query}`));
    count += items.length;
    if (!nextCursor) return count;
    query = `?cursor=${nextCursor}`;
  }
}

export async function timeExport(served: Served, list: string, rows: number): Promise<Result> {
  // The first request for a route loads its code.
  await send(served, `/api/v1/${list}`);
  const download = timed(() => countLines(served, `${list}?format=csv`));
  const peakMiB = await peakDuring(download, 500, () => residentMiB(served.pid));
  const { ms, value: lines } = await download;
  assert.equal(lines - 1, rows, `The export of ${list} has ${lines - 1} rows, not ${rows}`);
  return { name: `export of ${list}`, ms, note: `${rows} rows, ${perSecond(rows, ms, "rows")}, ${peakMiB} MiB` };
}

export function timeExports(site: Site, only: RegExp): Promise<Result[]> {
  const { sql } = site;
  return site.serve(async (served) => {
    const results: Result[] = [];
    for (const [list, from] of Object.entries(EXPORTS)) {
      if (!only.test(`export of ${list}`)) continue;
      const rows = from
        ? (await one(sql`select count(*)::int from ${sql.unsafe(from)}`)).count
        : await countItems(served, list);
      results.push(await timeExport(served, list, rows));
    }
    return results;
  });
}
