import { chunk } from "es-toolkit/array";
import * as z from "zod";
import { optionalText } from "@/collectors/http/reply";
import type { LogRecord } from "@/collectors/records";
import { PAGE_SIZE } from "@/collectors/system";
import type { ScribeApi } from "./api";
import { type Execution, isKept, statusOf, toRecords } from "./execution";
import { historyPath, type Named, readHistory, startOf, toExecution } from "./history";
import type { ScribeSettings } from "./settings";
import type { Progress } from "./watermark";

/** A run that failed on a million records would otherwise take a day's calls. Its count of failures stays exact. */
const MAX_ERRORS_PER_RUN = 10_000;

const errorSchema = z.object({
  id: optionalText,
  errorMessage: optionalText,
  errorDetail: optionalText,
  sourceEntity: optionalText,
});

export interface Solution {
  api: ScribeApi;
  organization: Named;
  solution: Named;
  progress: Progress;
}

/** The runs come first, all of them; then their errors, which cost a call a run, oldest first. */
export async function* collectSolution(
  { api, organization, solution, progress }: Solution,
  { results }: ScribeSettings,
): AsyncGenerator<LogRecord[]> {
  const history = await readHistory(api, solution, progress.laterThan);
  const executions = history.map((run) => toExecution(run, organization, solution));
  const kept = executions.filter((execution) => isKept(execution, results));
  for (const page of chunk(kept, PAGE_SIZE)) yield page.flatMap(toRecords);

  const unfinished = executions.find((execution) => execution.start && statusOf(execution) === "running");
  const comesAgain = new Set(executions.map(({ ref }) => ref));
  progress.errorsRead = Object.fromEntries(Object.entries(progress.errorsRead).filter(([ref]) => comesAgain.has(ref)));

  function advanceTo(execution: Execution): void {
    const start = Math.min(startOf(execution), startOf(unfinished ?? execution));
    progress.laterThan = Math.max(start, progress.laterThan ?? 0);
  }

  for (const execution of kept.filter(hasRecordErrors)) {
    const outcome = `${execution.result} ${execution.recordsFailed}`;
    if (progress.errorsRead[execution.ref] === outcome) continue;
    advanceTo(execution);
    yield* readErrors(api, solution, execution);
    progress.errorsRead[execution.ref] = outcome;
  }
  const newest = executions.at(-1);
  if (newest) advanceTo(newest);
}

function hasRecordErrors(execution: Execution): boolean {
  const status = statusOf(execution);
  return status === "exceptions" || (status !== "running" && Boolean(execution.recordsFailed));
}

async function* readErrors(api: ScribeApi, solution: Named, execution: Execution): AsyncGenerator<LogRecord[]> {
  const { id = "", ref, start, stop } = execution;
  let count = 0;
  for await (const errors of api.pages(`${historyPath(solution)}/${encodeURIComponent(id)}/errors`, errorSchema)) {
    yield errors.map((error, index) => ({
      type: "exception",
      key: `${ref}/${error.id ?? count + index}`,
      jobRef: ref,
      at: stop ?? start,
      message: messageOf(error),
      traceback: error.errorDetail,
    }));
    count += errors.length;
    if (count >= MAX_ERRORS_PER_RUN) return;
  }
}

function messageOf({ errorMessage, errorDetail, sourceEntity }: z.infer<typeof errorSchema>): string {
  const message = errorMessage ?? errorDetail ?? "Scribe gave no message.";
  return sourceEntity ? `${message} (source entity ${sourceEntity})` : message;
}
