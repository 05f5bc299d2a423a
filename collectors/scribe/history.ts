import * as z from "zod";
import { optionalCount, optionalFlag, optionalText, optionalTime, textField } from "@/collectors/http/reply";
import { digest } from "@/collectors/keys";
import { MINUTE } from "@/lib/time/duration";
import { PAGE_LIMIT, repeatedPage, type ScribeApi } from "./api";
import type { Execution } from "./execution";

/** Scribe doesn't say whether laterThanDate is inclusive. */
const OVERLAP = MINUTE;
const BEGINNING = "1753-01-01";

/** Only these two fields are taken: an organization's record also holds its API token. */
export const namedSchema = z.object({ id: textField, name: optionalText });

export type Named = z.infer<typeof namedSchema>;

const historySchema = z.object({
  id: textField,
  start: optionalTime,
  stop: optionalTime,
  result: optionalText,
  details: optionalText,
  recordsProcessed: optionalCount,
  recordsFailed: optionalCount,
  isReprocessJob: optionalFlag,
  reprocessRecordsRemaining: optionalCount,
  duration: z.number().or(optionalText),
  sourceDataLocal: optionalFlag,
  isSourceDataLocal: optionalFlag,
  processExecutionId: optionalText,
});

type History = z.infer<typeof historySchema>;

export function historyPath(solution: Named): string {
  return `/solutions/${encodeURIComponent(solution.id)}/history`;
}

export function startOf({ start }: { start?: Date }): number {
  return start?.getTime() ?? 0;
}

/** A solution's runs since a time, oldest first. Deep offsets may not work, so it advances by date where it can. */
export async function readHistory(api: ScribeApi, solution: Named, laterThan: number | undefined): Promise<History[]> {
  const runs = new Map<string, History>();
  let from = laterThan;
  let offset = 0;
  let previous = "";
  for (;;) {
    const laterThanDate = from === undefined ? BEGINNING : new Date(from - OVERLAP).toISOString();
    const query = { offset, laterThanDate, executionHistoryColumnSort: 0, sortOrder: "asc" };
    const page = await api.page(historyPath(solution), historySchema, query);
    for (const run of page) runs.set(run.id, run);
    if (page.length < PAGE_LIMIT) return [...runs.values()].sort((a, b) => startOf(a) - startOf(b));

    const ids = page.map(({ id }) => id).join();
    if (offset > 0 && ids === previous) throw repeatedPage();
    previous = ids;

    const starts = page.map(startOf);
    const ascending = starts.every((start, index) => start >= (starts[index - 1] ?? start));
    const last = starts.at(-1) ?? 0;
    if (ascending && last > (from ?? 0)) [from, offset] = [last, 0];
    else offset += PAGE_LIMIT;
  }
}

export function toExecution(run: History, organization: Named, solution: Named): Execution {
  const { reprocessRecordsRemaining, isSourceDataLocal, ...fields } = run;
  return {
    ...fields,
    // Nothing says that a history id is unique beyond its solution.
    ref: `${digest(solution.id).slice(0, 8)}-${/^[\w-]{1,64}$/.test(run.id) ? run.id : digest(run.id)}`,
    organizationId: organization.id,
    organizationName: organization.name,
    solutionId: solution.id.toLowerCase(),
    solutionName: solution.name,
    reprocessRecords: reprocessRecordsRemaining,
    sourceDataLocal: run.sourceDataLocal ?? isSourceDataLocal,
  };
}
