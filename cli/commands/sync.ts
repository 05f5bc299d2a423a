import { Command } from "commander";
import { stopSignal } from "@/cli/stop-signal";
import { listSources } from "@/db/queries/sources";
import { COMMAND_LINE } from "@/lib/access";
import { toProblem } from "@/lib/to-problem";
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
    try {
      await indexSource(source, { thorough: true, rebuild }, stop);
      if (stop.aborted) return;
      console.log(`${source.name}: up to date`);
    } catch (error) {
      const problem = toProblem(error);
      if (!problem) throw error;
      console.error(`${source.name}: ${problem.message}`);
      process.exitCode = 1;
    }
  }
}
