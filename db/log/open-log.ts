import { cache } from "react";
import { collectedLog } from "@/db/collected/collected-log";
import { openCopyStorm } from "@/db/copystorm/open";
import { findSource, listSources } from "@/db/queries/sources";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { BACKGROUND, type Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { toProblem } from "@/lib/to-problem";
import { type Log, type Stream, viewFor } from "./log";

export interface Unavailable {
  source: string;
  message: string;
}

export interface LogSelection {
  /** All the reader's sources, if left out. */
  source?: string[];
  stream?: Stream | "both";
}

/** Opens a source by name, or one that `listSources` gave this reader. */
export async function openLog(reader: Reader, which: string | Source, stream: Stream = "jobs"): Promise<Log> {
  const source = typeof which === "string" ? await findSource(reader, which) : which;
  return openOnceForPage(reader, source, stream);
}

/** A page's panels share one Log, and with it whatever has been read about that log already. */
const openOnceForPage = cache(async (reader: Reader, source: Source, stream: Stream): Promise<Log> => {
  if (!streamsOf(source).includes(stream))
    throw new Problem("not-found", `The source ${source.name} has no Medic runs.`);
  if (source.kind !== "copystorm") {
    return { ...viewFor(reader, collectedLog(source.id)), source, stream, reader, db: store() };
  }
  const { db, logs } = await openCopyStorm(source, reader === BACKGROUND ? "background" : "read").catch((error) => {
    // The cause can name schemas and settings, which are connection details.
    if (reader.kind === "member" || !toProblem(error)) throw error;
    throw new Problem("unavailable", "The source cannot be read at the moment.", { cause: error });
  });
  if (reader.kind === "visitor" && reader.identities && reader.identities[source.id] !== logs[stream].identity) {
    throw new Problem("unavailable", "The source now points at another database than the one that was shared.");
  }
  return { ...viewFor(reader, logs[stream]), source, stream, reader, db };
});

export function streamsOf(source: Source): Stream[] {
  return source.kind === "copystorm" ? ["jobs", "medic"] : ["jobs"];
}

/** Runs a query on each source at once. A source that is down is reported beside the others' results, unless all are. */
export async function readEachLog<Result>(
  reader: Reader,
  { source: names, stream = "jobs" }: LogSelection,
  query: (log: Log) => Promise<Result>,
): Promise<{ results: Result[]; unavailable: Unavailable[] }> {
  const chosenOf = (source: Source): Stream[] => streamsOf(source).filter((own) => stream === "both" || own === stream);
  const sources = (await listSources(reader, names)).filter((source) => chosenOf(source).length > 0);
  const outcomes = await Promise.allSettled(
    sources.map((source) =>
      Promise.all(chosenOf(source).map(async (own) => query(await openLog(reader, source, own)))),
    ),
  );

  const results: Result[] = [];
  const unavailable: Unavailable[] = [];
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === "fulfilled") {
      results.push(...outcome.value);
      continue;
    }
    const problem = toProblem(outcome.reason);
    if (problem?.kind !== "unavailable") throw outcome.reason;
    unavailable.push({ source: sources[index]?.name ?? "", message: problem.message });
  }
  if (results.length === 0) assertAvailable(unavailable);
  return { results, unavailable };
}

/** For answers that must be whole, such as an export. */
export function assertAvailable(unavailable: Unavailable[]): void {
  if (unavailable.length === 0) return;
  throw new Problem("unavailable", unavailable.map(({ source, message }) => `${source}: ${message}`).join(" "));
}
