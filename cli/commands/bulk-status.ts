import { pipeline } from "node:stream/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { COMMAND_LINE } from "@/lib/access";
import { formatDuration } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { toJobId } from "@/lib/systems/bulk-load";
import { DAY, HOUR, parseDuration, SECOND } from "@/lib/time/duration";
import type { LoadView } from "@/services/bulk/load-view";
import { STATUS_LEVELS, type StatusLevel, statusCsv } from "@/services/bulk/status-csv";
import { watchLoads } from "@/services/bulk/watch-loads";
import { startUp } from "@/services/start-up";

/** In rising order of gravity: of several jobs, the worst decides. 1 is also any error of the command itself. */
const EXIT_CODES = { success: 0, unknown: 1, failedRecords: 2, failedJob: 3, timeOut: 4 };
const LONGEST_WAIT = 7 * DAY;

interface Options {
  level: StatusLevel;
  source?: string;
  jobIdFile?: string;
  wait?: boolean;
  timeout: number;
  interval: number;
}

export const bulkStatusCommand = new Command("bulk-status")
  .description("print the status of a Salesforce bulk load as quoted CSV")
  .argument("[job-id...]", "15 or 18 characters", (id, ids: string[] = []) => [...ids, parseJobId(id)])
  .addOption(new Option("--level <level>", "what each line is about").choices(STATUS_LEVELS).default("job"))
  .option("--source <name>", "ask only this source")
  .option("--job-id-file <path>", "take job ids from this file")
  .option("--wait", "first wait until the load is processed")
  .addOption(spanOption("--timeout <span>", "the longest wait").default(HOUR, "1h").implies({ wait: true }))
  .addOption(spanOption("--interval <span>", "the pause between two looks").default(10 * SECOND, "10s"))
  .addHelpText(
    "after",
    "\nWith --wait, the exit code is 0 for success, 2 for failed records or batches,\n3 for a failed or aborted job, 4 for a time-out, and 1 for an unknown outcome or any other error.",
  )
  .action(bulkStatus);

async function bulkStatus(jobIds: string[], options: Options): Promise<void> {
  const { level, source, jobIdFile, timeout, interval } = options;
  if (jobIds.length === 0 && !jobIdFile) throw new Problem("invalid", "Name a job id, or a file with --job-id-file.");
  await startUp();

  const onSetback = (message: string): void => console.error(`stormlog: ${message} Trying again.`);
  const wait = options.wait ? { timeout, interval, onSetback } : undefined;
  // Nothing is written, so Ctrl+C may simply end the process.
  const loads = await watchLoads(COMMAND_LINE, { jobIds, jobIdFile, source, wait }, new AbortController().signal);

  const outcomes = wait ? [...loads].map(([jobId, load]) => ({ jobId, code: exitCodeOf(load) })) : [];
  for (const { jobId } of outcomes.filter(({ code }) => code === EXIT_CODES.unknown))
    console.error(`stormlog: It is not known whether every record of ${jobId} succeeded. Import its record statuses.`);
  const exitCode = Math.max(EXIT_CODES.success, ...outcomes.map(({ code }) => code));
  if (exitCode === EXIT_CODES.timeOut)
    console.error(`stormlog: The load was not processed within ${formatDuration(timeout)}.`);
  await pipeline(statusCsv(loads, level), process.stdout, { end: false });
  process.exitCode = exitCode;
}

function exitCodeOf(load: LoadView | undefined): number {
  if (!load?.finished) return EXIT_CODES.timeOut;
  if (load.status === "ok") return load.knowsEveryRecord ? EXIT_CODES.success : EXIT_CODES.unknown;
  return load.status === "exceptions" ? EXIT_CODES.failedRecords : EXIT_CODES.failedJob;
}

function parseJobId(text: string): string {
  const jobId = toJobId(text.trim());
  if (!jobId) throw new InvalidArgumentError("A job id begins with 750 and has 15 or 18 characters.");
  return jobId;
}

function spanOption(flags: string, description: string): Option {
  return new Option(flags, `${description}, such as 90s or 2h`).argParser((text) => {
    const span = parseDuration(text) ?? parseDuration(`${text}s`);
    if (!span || span > LONGEST_WAIT) throw new InvalidArgumentError("Give a span such as 90s or 2h, of at most 7d.");
    return span;
  });
}
