import { and, getTableColumns, type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { hadException } from "@/db/log/table-outcome";
import type { Position } from "@/db/paging/cursor";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { HIGHEST_ID, type IdSpan, LOWEST_ID } from "@/lib/jobs/id-spans";
import { resolveRange } from "@/lib/time/time-range";
import { csvCells } from "@/lib/web/csv";
import { type CopyFilters, copyCondition } from "./copy-filters";

/** Half of a source's pool, so that pages still get connections. */
const CHUNKS_AT_ONCE = 2;

/** Whole jobs whose matching rows number about the filters' limit. */
interface Chunk {
  log: Log;
  matches: SQL | undefined;
  span: IdSpan;
}

type Row = { job: string; config: string | null; configId: string; name: string; figures: string };

const { jobId: _, name: __, ...figureColumns } = getTableColumns(jobTables);

const figures = Object.values(figureColumns).map((column): SQL => {
  const isTime = column.getSQLType() === "timestamptz";
  return isTime ? sql`to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')` : sql`${column}`;
});

/**
 * The list of copies as CSV, one source after another and the highest job id first. It runs to millions of rows, so the
 * database prints the times and numbers, which need no escaping, and only text passes through the CSV writer.
 */
export async function exportCopies(reader: Reader, filters: CopyFilters): Promise<Page<string>> {
  const request = { source: filters.source, cursor: filters.cursor, limit: CHUNKS_AT_ONCE };
  const page = await pageAcrossLogs(
    reader,
    request,
    (log, after, count) => nextChunks(log, filters, after, count),
    () => 0,
  );
  return { ...page, items: await Promise.all(page.items.map(printChunk)) };
}

async function nextChunks(
  log: Log,
  filters: CopyFilters,
  after: Position | undefined,
  count: number,
): Promise<Positioned<Chunk>[]> {
  const matches = await copyCondition(log, filters, resolveRange(filters));
  const chunks: Positioned<Chunk>[] = [];
  let toId = after ? Number(after[0]) - 1 : HIGHEST_ID;
  while (chunks.length < count && toId >= LOWEST_ID) {
    const [last] = await log.db.execute<{ id: number }>(sql`
      select ${jobs.id}::float8 as id ${rowsOf({ log, matches, span: { fromId: LOWEST_ID, toId } })}
      order by ${jobs.id} desc offset ${filters.limit} limit 1`);
    const fromId = last?.id ?? LOWEST_ID;
    chunks.push({ item: { log, matches, span: { fromId, toId } }, position: [String(fromId)] });
    toId = fromId - 1;
  }
  return chunks;
}

async function printChunk(chunk: Chunk): Promise<string> {
  const { log, span } = chunk;
  const rows = await log.db.execute<Row>(sql`
    select ${jobs.ref} as job, ${jobs.config}, ${jobs.configId} as "configId", ${jobTables.name},
      concat(${sql.join([...figures, sql`${hadException(log, [span])}::text`], sql`, ',', `)}) as figures
    ${rowsOf(chunk)} order by ${jobTables.jobId} desc, ${jobTables.name} desc`);
  const cell = csvCells();
  const source = cell(log.source.name);
  return rows
    .map(
      (row) =>
        `${source},${cell(row.job)},${cell(row.config)},${cell(row.configId)},${cell(row.name)},${row.figures}\r\n`,
    )
    .join("");
}

function rowsOf({ log, matches, span }: Chunk): SQL {
  return sql`from ${log.jobTables} join ${log.jobs} on ${jobs.id} = ${jobTables.jobId}
    where ${and(matches, inSpans(jobs.id, [span]), inSpans(jobTables.jobId, [span]))}`;
}
