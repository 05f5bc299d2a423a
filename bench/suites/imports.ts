import assert from "node:assert";
import { createWriteStream } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { holds } from "@/bench/cases/draws";
import { IMPORT_FILES, type ImportFile, scribeRunId } from "@/bench/cases/import-files";
import { type RequestCase, timeRequests } from "@/bench/harness/requests";
import { perSecond, type Result } from "@/bench/harness/result";
import { Site } from "@/bench/harness/site";
import { countLines } from "./exports";

const ROWS = { bench_small: 5000, bench_standard: 100_000, bench_large: 1_000_000 };
const LINES_PER_WRITE = 1000;

const COLLECTED_CASES: RequestCase[] = Object.entries({
  "/?source=import-0": "import-0",
  "/jobs?source=import-0": "/jobs/import-0/",
  "/jobs": "/jobs/import-",
  "/jobs?source=import-5": "/jobs/import-5/",
  "/jobs?source=import-0&sort=id": scribeRunId(0),
  "/jobs?source=import-0&sort=-duration": "/jobs/import-0/",
  "/jobs?source=import-0&minDuration=1h": "No executions match",
  [`/jobs/import-0/${scribeRunId(2500)}`]: scribeRunId(2495),
  "/api/v1/jobs?source=import-0": "CompletedSuccessfully",
  "/events?source=import-2": "Add records",
  "/api/v1/events?source=import-4": "Final status",
  "/archival": "import-1",
  "/jobs/import-3/750000000000000AAA": "751000000000000AAA",
  "/api/v1/jobs/import-3/750000000000000AAA/records": "001000000000000AAA",
}).map(([route, text]) => ({ name: `${route}, collected`, draw: () => ({ path: route, check: holds(text) }) }));

function* text({ header, line }: ImportFile, lines: number): Generator<string> {
  if (header) yield `${header}\n`;
  for (let first = 0; first < lines; first += LINES_PER_WRITE) {
    yield Array.from({ length: LINES_PER_WRITE }, (_, index) => `${line(first + index)}\n`).join("");
  }
}

async function timeImport(site: Site, file: ImportFile, source: string, lines: number): Promise<Result[]> {
  const name = path.join(site.env.STORMLOG_DATA_DIR ?? "", source);
  await pipeline(text(file, lines), createWriteStream(name));
  const megabytes = (await stat(name)).size / 1e6;
  const first = await site.run(["import", file.kind, name, "--source", source]);
  const again = await site.run(["import", file.kind, name, "--source", source]);
  const note = `${perSecond(lines, first.ms, "lines")}, ${perSecond(megabytes, first.ms, "MB")}, ${first.peakMiB} MiB`;
  return [
    { name: `stormlog import, ${file.name}`, ms: first.ms, note },
    { name: `stormlog import, ${file.name} again`, ms: again.ms },
  ];
}

/** Each kind of file, with as many rows as the workload has jobs, and then the pages of those sources. */
export async function timeImports({ databases, source, store }: Site): Promise<Result[]> {
  const site = new Site(databases, `${source}_imports`, store);
  site.env.COPYSTORM_DATABASE_URL = "";
  const linesOf = (file: ImportFile): number => ROWS[source as keyof typeof ROWS] * (file.linesPerRow ?? 1);
  return site.whileFresh(async () => {
    await mkdir(site.env.STORMLOG_DATA_DIR ?? "", { recursive: true });
    // Making Stormlog's database is no part of the first import.
    await site.run(["sync"]);
    const results: Result[] = [];
    for (const [index, file] of IMPORT_FILES.entries())
      results.push(...(await timeImport(site, file, `import-${index}`, linesOf(file))));
    await site.run(["sync"]);
    const status = await site.run(["bulk-status", "750000000000000", "--level", "record"]);
    holds("001000000000000AAA")(status.stdout);

    return site.serve(async (served) => {
      for (const [index, file] of IMPORT_FILES.entries()) {
        assert.equal(
          (await countLines(served, `${file.list}?source=import-${index}&format=csv`)) - 1,
          file.expected(linesOf(file)),
        );
      }
      const pages = await timeRequests({ sql: site.sql, served }, COLLECTED_CASES);
      return [...results, { name: "stormlog bulk-status, 5,000 records", ms: status.ms }, ...pages];
    });
  });
}
