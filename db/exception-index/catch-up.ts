import type { Log } from "@/db/log/log";
import { openLog, readEachLog, type Unavailable } from "@/db/log/open-log";
import { coverageOf } from "@/db/summaries/coverage";
import { BACKGROUND, type Reader, seesText } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { indexUnsettled } from "./index-unsettled";

/** About what can be indexed in a few seconds. A larger backlog is left to the indexer. */
const MOST_ROWS_IN_A_REQUEST = 25_000;

/**
 * Indexes the exceptions of the jobs that the summaries don't cover yet, so that the index is as fresh as the source.
 * Usually that is a comparison of the last day's. False if the backlog is too large to wait for.
 */
export async function catchUp(log: Log, mostRows = MOST_ROWS_IN_A_REQUEST): Promise<boolean> {
  const { index, gaps } = await coverageOf(log);
  const withText = seesText(log.reader) ? log : await openLog(BACKGROUND, log.source, log.stream);
  return indexUnsettled(withText, index, gaps, mostRows);
}

/** For answers that only the index can give. */
export async function requireIndex(log: Log): Promise<void> {
  if (await catchUp(log)) return;
  throw new Problem("unavailable", "Its exceptions are still being grouped. Try again in a minute.");
}

/** The chosen sources whose index is current, and why the others' is not. */
export async function currentSources(
  reader: Reader,
  source?: string[],
): Promise<{ sourceIds: number[]; unavailable: Unavailable[] }> {
  const { results, unavailable } = await readEachLog(reader, { source, stream: "both" }, async (log) => {
    await requireIndex(log);
    return log.source.id;
  });
  return { sourceIds: [...new Set(results)], unavailable };
}
