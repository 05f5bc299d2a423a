import assert from "node:assert";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { plainCase } from "@/bench/cases/draws";
import { IMPORT_FILES, type ImportFile } from "@/bench/cases/import-files";
import { type Draw, type RequestCase, send, timeRequests } from "@/bench/harness/requests";
import { perSecond, type Result, timed } from "@/bench/harness/result";
import { Site } from "@/bench/harness/site";
import { countLines, timeExport } from "./exports";

const LINES = 100_000;
const FILES = IMPORT_FILES.filter(({ kind }) => kind === "foresight" || kind === "salesforce-bulk");
const BULK_JOB = "jobs/salesforce-bulk/750000000000000AAA";
const BATCH_STATUS = "750000000000000,751000000000000AAA,Completed\n";

export const UPLOAD_ROUTE = "POST /api/v1/sources/NAME/imports";

export const UPLOADED_EXPORTS = {
  events: LINES,
  "archival-snapshots": 0,
  [`${BULK_JOB}/batches`]: 1,
  [`${BULK_JOB}/records`]: 5000,
};

/** Checked against the files, since the rows may lie in the embedded database. */
export const UPLOADED_CASES: RequestCase[] = [
  ...Object.entries({
    "/archival": "Pega",
    "/api/v1/archival-snapshots": '"items":[]',
    "/events": `Step ${LINES - 1}`,
    "/api/v1/events": `Step ${LINES - 1}`,
    "/api/v1/events/users": `"ADMIN","count":${LINES}}`,
    "/api/v1/events/operations": `"Execution start","count":${LINES / 20}}`,
    [`/api/v1/${BULK_JOB}/batches`]: "751000000000000AAA",
    [`/api/v1/${BULK_JOB}/records`]: "001000000000000AAA",
  }).map(plainCase),
  ...["/events/SOURCE/ID", "/api/v1/events/SOURCE/ID/text"].map(
    (route): RequestCase => ({
      name: route,
      async draw({ served }): Promise<Draw> {
        const [{ source, id, message }] = JSON.parse(await send(served, "/api/v1/events")).items;
        const path = route.replace("SOURCE/ID", `${source}/${encodeURIComponent(id)}`);
        return { path, check: (body) => assert(body.includes(message)) };
      },
    }),
  ),
];

function textOf({ header, line }: ImportFile, lines: number): string {
  return [...(header ? [header] : []), ...Array.from({ length: lines }, (_, index) => line(index)), ""].join("\n");
}

/** Files sent through the API, and the routes that only collected sources have. */
export function timeUploads({ databases, source, store }: Site): Promise<Result[]> {
  const site = new Site(databases, `${source}_uploads`, store);
  site.env.COPYSTORM_DATABASE_URL = "";
  return site.whileFresh(async () => {
    const firstLine = path.join(site.env.STORMLOG_DATA_DIR ?? "", "first-line.csv");
    await mkdir(path.dirname(firstLine), { recursive: true });
    // The API adds no source.
    for (const file of FILES) {
      await writeFile(firstLine, textOf(file, 1));
      await site.run(["import", file.kind, firstLine, "--source", file.kind]);
    }

    return site.serve(async (served) => {
      const results: Result[] = [];
      for (const file of FILES) {
        const body = textOf(file, LINES);
        const { ms } = await timed(() =>
          send(served, `/api/v1/sources/${file.kind}/imports`, { method: "POST", body }),
        );
        assert.equal(
          (await countLines(served, `${file.list}?source=${file.kind}&format=csv`)) - 1,
          file.expected(LINES),
        );
        results.push({ name: `${UPLOAD_ROUTE}, ${file.name}`, ms, note: perSecond(LINES, ms, "lines") });
      }
      await send(served, "/api/v1/sources/salesforce-bulk/imports", { method: "POST", body: BATCH_STATUS });
      await site.run(["sync"]);
      for (const [list, rows] of Object.entries(UPLOADED_EXPORTS)) results.push(await timeExport(served, list, rows));
      return [...results, ...(await timeRequests({ sql: site.sql, served }, UPLOADED_CASES))];
    });
  });
}
