import type { Log } from "@/db/log/log";
import type { IndexedLog } from "@/db/schema/summaries";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { indexExceptions } from "./index-exceptions";

/** By index: the spans that were found equal to the source under its latest revision. */
const compared = new Map<number, { revision: number; spans: Set<string> }>();

/**
 * Like `indexExceptions`, for spans that come by again and again. One bulk load can fail a million records, but every
 * change to collected rows raises the summaries' revision, so they are compared only once for each.
 */
export async function indexUnsettled(
  log: Log,
  index: IndexedLog | null,
  spans: IdSpan[],
  mostRows?: number,
): Promise<boolean> {
  if (!index || log.source.kind === "copystorm") return indexExceptions(log, spans, mostRows);

  const last = compared.get(index.id);
  const known = last?.revision === index.revision ? last.spans : new Set<string>();
  const key = JSON.stringify(spans);
  if (!known.has(key) && !(await indexExceptions(log, spans, mostRows))) return false;
  compared.set(index.id, { revision: index.revision, spans: known.add(key) });
  return true;
}
