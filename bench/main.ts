import { Command, Option } from "commander";
import type { Workload } from "@/services/demo/stories/workload-story";
import { startPostgres } from "@/testing/postgres-server";
import { Databases } from "./harness/databases";
import { printSlowestFirst, type Result } from "./harness/result";
import { Site, type StoreKind } from "./harness/site";
import { timeArchives } from "./suites/archives";
import { timeAwkwardSources } from "./suites/awkward";
import { timeBrowser } from "./suites/browser";
import { timeCommands, timeIndexing } from "./suites/commands";
import { timeCrowd } from "./suites/crowd";
import { timeExports } from "./suites/exports";
import { timeFirstStart } from "./suites/first-start";
import { timeImports } from "./suites/imports";
import { timePurgeAndUndo } from "./suites/purge";
import { timePagesAndApi } from "./suites/requests";
import { timeUploads } from "./suites/uploads";

const SUITES: Record<string, (site: Site, only: RegExp) => Promise<Result[]>> = {
  indexing: timeIndexing,
  requests: timePagesAndApi,
  browser: timeBrowser,
  commands: timeCommands,
  exports: timeExports,
  imports: timeImports,
  uploads: timeUploads,
  "first-start": timeFirstStart,
  purge: timePurgeAndUndo,
  archives: timeArchives,
  awkward: timeAwkwardSources,
  crowd: timeCrowd,
};

interface Options {
  workload: Workload[];
  store: StoreKind[];
  suite: string[];
  only: string;
  postgres?: string;
}

function choice(flag: string, description: string, values: string[]): Option {
  return new Option(`--${flag} <names...>`, description).choices(values).default(values);
}

const options = new Command("npm run bench --")
  .addOption(choice("workload", "5,000, 100,000 or 1,000,000 jobs", ["small", "standard", "large"]))
  .addOption(choice("store", "where Stormlog's own database is", ["server", "embedded"]))
  .addOption(choice("suite", "what to time", Object.keys(SUITES)))
  .option("--only <pattern>", "only the requests and exports whose names match", "")
  .option("--postgres <url>", "use this server, and keep the workloads and summaries there for the next run")
  .parse()
  .opts<Options>();

async function measure(site: Site): Promise<Result[]> {
  await site.create();
  const results: Result[] = [];
  if (!options.suite.includes("indexing")) await site.run(["sync"]);
  for (const [name, suite] of Object.entries(SUITES)) {
    if (options.suite.includes(name)) results.push(...(await suite(site, new RegExp(options.only))));
  }
  return results;
}

const server = options.postgres ? null : await startPostgres(["shared_buffers=1GB"]);
try {
  const databases = new Databases(options.postgres ?? server?.url ?? "");
  for (const workload of options.workload) {
    const source = await databases.ensureWorkload(workload);
    for (const store of options.store) {
      const site = new Site(databases, source, store);
      const results = await measure(site).finally(() => server && site.remove());
      printSlowestFirst(
        `The ${workload} workload, with Stormlog's database ${store === "server" ? "on a server" : "embedded"}`,
        results,
      );
    }
  }
} finally {
  server?.remove();
}
