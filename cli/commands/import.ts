import { setFlagsFromString } from "node:v8";
import { Argument, Command } from "commander";
import { stopSignal } from "@/cli/stop-signal";
import { COMMAND_LINE } from "@/lib/access";
import { formatPercent, plural } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { describeImport, type ImportProgress, STAGE_LABELS } from "@/lib/sources/import-summary";
import { COLLECTED_KINDS } from "@/lib/systems/collected-systems";
import { importInto } from "@/services/collection/import-into";
import { startUp } from "@/services/start-up";

const CLEAR_LINE = "\r\x1b[K";

export const importCommand = new Command("import")
  .description("import a log file of up to 2 GB, plain or gzipped: all of it or nothing")
  .addArgument(new Argument("<kind>", "the system that wrote it").choices(COLLECTED_KINDS))
  .argument("<file>")
  .requiredOption("--source <name>", "the source to add it to, which is made if it is new")
  .option("--time-zone <zone>", "of times that are written without one (default: the source's, or UTC)")
  .option("--date-order <order>", "day-first or month-first, where the file doesn't show which")
  .option("--encoding <name>", "utf-8, windows-1252, windows-1251 or utf-16le")
  .action(runImport);

async function runImport(kind: string, file: string, { source, ...settings }: Record<string, string>): Promise<void> {
  // Left alone, V8 lets the heap grow fourfold. Held as tight as the server's, it slows an import by a tenth.
  setFlagsFromString("--heap-growing-percent=100");
  const signal = stopSignal();
  await startUp();
  const summary = await importInto(COMMAND_LINE, { kind, file, source, settings }, { signal, onProgress })
    .catch((error) => {
      throw signal.aborted ? new Problem("conflict", "Stopped. Nothing was imported.") : error;
    })
    .finally(() => showProgress(""));

  for (const { line, reason } of summary.rejected) console.log(`Line ${line}: ${reason}`);
  const unlisted = summary.rejectedCount - summary.rejected.length;
  if (unlisted > 0) console.log(`… and ${plural(unlisted, "more row")}.`);
  console.log(describeImport(summary));
}

function onProgress(progress: ImportProgress): void {
  const share = progress.stage === "reading" ? ` ${formatPercent(progress.bytesRead / progress.totalBytes)}` : "";
  showProgress(`${STAGE_LABELS[progress.stage]}…${share}`);
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}
