import assert from "node:assert";
import { type Result, summarise, timed } from "@/bench/harness/result";
import type { Site } from "@/bench/harness/site";
import { startServer } from "@/testing/command";

const STARTS = 7;
const PASSWORD = "another benchmark password\n";

export async function timeIndexing(site: Site): Promise<Result[]> {
  const { ms, peakMiB } = await site.run(["sync", "--rebuild"]);
  return [{ name: "stormlog sync, first indexing", ms, note: `${peakMiB} MiB` }];
}

export async function timeCommands(site: Site): Promise<Result[]> {
  const email = `viewer-${Date.now()}@example.com`;
  const commands = [
    ["sync"],
    ["doctor"],
    ["token", "create", email],
    ["user", "add", email],
    ["user", "reset-password", email],
  ];
  const results: Result[] = [];
  for (const args of commands) {
    const { ms, stdout } = await site.run(args, PASSWORD);
    assert.notEqual(stdout, "");
    results.push({ name: `stormlog ${args.slice(0, 2).join(" ")}`, ms });
  }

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
