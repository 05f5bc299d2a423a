import { and, getTableColumns, type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import { csvCells } from "@/db/log/csv-cells";
import type { Log } from "@/db/log/log";
import { assertAvailable, readEachLog } from "@/db/log/open-log";
import { jobs, jobTables } from "@/db/log/shape";
import { hadException } from "@/db/log/table-outcome";
import type { Reader } from "@/lib/access";
import { HIGHEST_ID, type IdSpan, LOWEST_ID } from "@/lib/jobs/id-spans";
import { resolveRange } from "@/lib/time/time-range";
import { csvCell, LINE_END } from "@/lib/web/csv";
import { type CopyFilters, copyCondition } from "./copy-filters";

/** Whole jobs whose matching rows number about the filters' limit. */
interface Chunk {
  log: Log;
  matches: SQL | undefined;
  span: IdSpan;
}

type Row = { job: string; config: string | null; configId: string; name: string; figures: string; failed: boolean };

const { jobId: _, name: __, ...figureColumns } = getTableColumns(jobTables);

/**
 * The list of copies as CSV, one source after another and the highest job id first. Two chunks are printed at a time,
 * which is half of a source's pool, so that pages still get connections.
 */
export async function* exportCopies(reader: Reader, filters: CopyFilters): AsyncGenerator<string> {
  const { results: logs, unavailable } = await readEachLog(reader, filters, async (log) => log);
  assertAvailable(unavailable);
  let earlier: Promise<string> | undefined;
  for (const log of logs) {
    for await (const chunk of chunksOf(log, filters)) {
      const later = printChunk(chunk);
      // Awaited in the next round, unless the caller stops.
      later.catch(() => {});
      if (earlier) yield earlier;
      earlier = later;
    }
  }
  if (earlier) yield earlier;
}

async function* chunksOf(log: Log, filters: CopyFilters): AsyncGenerator<Chunk> {
  const matches = await copyCondition(log, filters, resolveRange(filters));
  let toId = HIGHEST_ID;
  while (toId >= LOWEST_ID) {
    const [last] = await log.db.execute<{ id: number }>(sql`
      select ${jobs.id}::float8 as id ${rowsOf({ log, matches, span: { fromId: LOWEST_ID, toId } })}
      order by ${jobs.id} desc offset ${filters.limit} limit 1`);
    const fromId = last?.id ?? LOWEST_ID;
    yield { log, matches, span: { fromId, toId } };
    toId = fromId - 1;
  }
}

async function printChunk(chunk: Chunk): Promise<string> {
  const { log, span } = chunk;
  const rows = await log.db.execute<Row>(sql`
    select ${jobs.ref} as job, ${jobs.config}, ${jobs.configId} as "configId", ${jobTables.name},
      ${csvCells(Object.values(figureColumns))} as figures, ${hadException(log, [span])} as failed
    ${rowsOf(chunk)} order by ${jobTables.jobId} desc, ${jobTables.name} desc`);
  let text = "";
  let jobCells = "";
  rows.forEach(({ job, config, configId, name, figures, failed }, index) => {
    if (job !== rows[index - 1]?.job) jobCells = [log.source.name, job, config, configId].map(csvCell).join(",");
    text += `${jobCells},${csvCell(name)},${figures},${failed}${LINE_END}`;
  });
  return text;
}

function rowsOf({ log, matches, span }: Chunk): SQL {
  return sql`from ${log.jobTables} join ${log.jobs} on ${jobs.id} = ${jobTables.jobId}
    where ${and(matches, inSpans(jobs.id, [span]), inSpans(jobTables.jobId, [span]))}`;
}
