import { Command } from "commander";
import { listSources } from "@/db/queries/sources";
import { COMMAND_LINE } from "@/lib/access";
import { hasProblem, type SourceCheck } from "@/lib/sources/source-check";
import { checkSource } from "@/services/doctor/check-source";
import { startUp } from "@/services/start-up";

const LEVEL_WIDTH = "warning".length;

export const doctorCommand = new Command("doctor")
  .description("check each source, and say how to fix what is wrong")
  .option("--source <name>", "only this source")
  .action(doctor);

async function doctor({ source: name }: { source?: string }): Promise<void> {
  await startUp();
  const sources = await listSources(COMMAND_LINE, name ? [name] : undefined);
  if (sources.length === 0) console.log("There is no source yet. Set COPYSTORM_DATABASE_URL, or add one in Settings.");

  for (const source of sources) {
    const checks = await checkSource(source);
    console.log([source.name, ...checks.flatMap(linesOf), ""].join("\n"));
    if (hasProblem(checks)) process.exitCode = 1;
  }
}

function linesOf({ level, subject, message, sql = [] }: SourceCheck): string[] {
  const indent = " ".repeat(LEVEL_WIDTH + 6);
  return [`  ${level.padEnd(LEVEL_WIDTH)}  ${subject}: ${message}`, ...sql.map((statement) => indent + statement)];
}
