import { Command } from "commander";
import { stopSignal } from "@/cli/stop-signal";
import { listSources } from "@/db/queries/sources";
import type { Source } from "@/db/schema/sources";
import { COMMAND_LINE } from "@/lib/access";
import { toProblem } from "@/lib/to-problem";
import { collectSource } from "@/services/collection/collect-source";
import { indexSource } from "@/services/indexer/index-source";
import { startUp } from "@/services/start-up";

export const syncCommand = new Command("sync")
  .description("collect and index until caught up")
  .option("--source <name>", "only this source")
  .option("--rebuild", "throw the summaries away and index again")
  .action(sync);

async function sync({ source: name, rebuild }: { source?: string; rebuild?: boolean }): Promise<void> {
  const stop = stopSignal();
  await startUp();
  const sources = await listSources(COMMAND_LINE, name ? [name] : undefined);
  if (sources.length === 0) console.log("There is no source yet. Set COPYSTORM_DATABASE_URL, or add one in Settings.");

  for (const source of sources) {
    const collected = source.kind === "copystorm" || (await succeeds(source, collectSource(source, stop)));
    // What a failed collection did bring is indexed all the same.
    const indexed = await succeeds(source, indexSource(source, { thorough: true, rebuild }, stop));
    if (stop.aborted) return;
    if (collected && indexed) console.log(`${source.name}: up to date`);
  }
}

async function succeeds(source: Source, work: Promise<void>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    const problem = toProblem(error);
    if (!problem) throw error;
    console.error(`${source.name}: ${problem.message}`);
    process.exitCode = 1;
    return false;
  }
}
