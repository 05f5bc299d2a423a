import assert from "node:assert";
import { cp } from "node:fs/promises";
import { one } from "@/bench/cases/draws";
import { type Result, summarise, timed } from "@/bench/harness/result";
import { Site } from "@/bench/harness/site";
import { startServer } from "@/testing/command";

const STARTS = 7;

export async function timeIndexing(site: Site): Promise<Result[]> {
  const { ms, peakMiB } = await site.run(["sync", "--rebuild"]);
  return [{ name: "stormlog sync, first indexing", ms, note: `${peakMiB} MiB` }];
}

export async function timeCommands(site: Site): Promise<Result[]> {
  const email = `viewer-${Date.now()}@example.com`;
  const commands: [string[], RegExp][] = [
    [["sync"], /copystorm/],
    [["doctor"], /All seven logging tables/],
    [["token", "create", email], /^\S+\n$/],
    [["user", "add", email], /\/welcome\//],
    [["user", "reset-password", email], /\/welcome\//],
  ];
  const results: Result[] = [];
  for (const [args, expected] of commands) {
    const { ms, stdout } = await site.run(args);
    assert.match(stdout, expected);
    results.push({ name: `stormlog ${args.slice(0, 2).join(" ")}`, ms });
  }
  if (site.store === "embedded") results.push(await timeMove(site));

  const starts: number[] = [];
  while (starts.length < STARTS) starts.push(await timeStart(site));
  return [...results, summarise("stormlog serve, start to first answer", starts)];
}

async function timeStart(site: Site): Promise<number> {
  const { ms, value: server } = await timed(async () => {
    const started = await startServer(site.env);
    assert((await fetch(`${started.url}/api/health`)).ok);
    return started;
  });
  await server.stop();
  return ms;
}

/** Moves a copy, since a moved database is not used again. */
function timeMove(embedded: Site): Promise<Result> {
  const site = new Site(embedded.databases, `${embedded.source}_moved`, "server");
  return site.whileFresh(async () => {
    const files = { recursive: true, filter: (file: string) => !file.endsWith(".sock") };
    await cp(embedded.env.STORMLOG_DATA_DIR ?? "", site.env.STORMLOG_DATA_DIR ?? "", files);
    const { ms, peakMiB } = await site.run(["move-database"]);
    const store = site.databases.connect(site.storeName);
    const moved = await one(store`select count(*) from stormlog.exception_occurrences where stream = 'jobs'`);
    assert.deepEqual(moved, await one(embedded.sql`select count(*) from copyforcejobexception`));
    return { name: "stormlog move-database", ms, note: `${peakMiB} MiB` };
  });
}
