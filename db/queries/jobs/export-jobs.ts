import { and, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { inRange } from "@/db/conditions";
import { millis } from "@/db/log/column-types";
import { csvCells } from "@/db/log/csv-cells";
import type { Log, Stream } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { readAfter, type SortKey } from "@/db/paging/keyset";
import { type Positioned, pageAcrossLogs } from "@/db/paging/page";
import { printPages } from "@/db/paging/print-pages";
import type { Source } from "@/db/schema/sources";
import type { Reader } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { splitSort } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";
import { csvCell, LINE_END } from "@/lib/web/csv";
import { dimensionCondition, type JobFilters } from "./job-filters";
import { jobItemColumns } from "./job-item";
import { jobSortKeys } from "./job-sort";
import { rowCondition } from "./row-condition";

type Row = Record<keyof typeof TEXTS, string | null> & {
  figures: string;
  sorted: number | string | null;
  position: Position;
};

type Line = { source: Source; row: Row };

const { id, ref, status, statusWord, config, configId, version, tool, ...FIGURES } = jobItemColumns;
const TEXTS = { ref, status, statusWord, config, configId, version, tool };

const namedTexts = Object.entries(TEXTS).map(([name, column]): SQL => sql`${column} as ${sql.identifier(name)}`);

/** The list of jobs as CSV, in its order. Making an item of each row first would take several times as long. */
export function exportJobs(reader: Reader, filters: JobFilters, stream: Stream): AsyncGenerator<string> {
  const compare = compareBy((line: Line) => line.row.sorted, splitSort(filters.sort).descending);
  return printPages(
    (cursor) =>
      pageAcrossLogs(reader, { ...filters, stream, cursor }, (...from) => readLines(filters, ...from), compare),
    print,
  );
}

async function readLines(
  filters: JobFilters,
  log: Log,
  after: Position | undefined,
  limit: number,
): Promise<Positioned<Line>[]> {
  const range = resolveRange(filters);
  const keys = jobSortKeys(log, filters.sort);
  const matches = and(
    inRange(jobs.at, range),
    dimensionCondition(filters, jobs),
    await rowCondition(log, filters, range),
  );
  const rows = await readAfter(keys, after, limit, (order, count) =>
    log.db.execute<Row>(sql`
    select ${sql.join(namedTexts, sql`, `)}, ${csvCells(Object.values(FIGURES))} as figures, ${comparable(keys)} as sorted,
      ${order.position} as position
    from ${log.jobs} where ${and(matches, order.where) ?? sql`true`}
    order by ${sql.join(order.orderBy, sql`, `)} limit ${count}`),
  );

  return rows.map((row) => ({ item: { source: log.source, row }, position: row.position }));
}

/** What `compareJobs` interleaves sources by. */
function comparable([first]: SortKey[]): SQL {
  const column = first?.value as PgColumn;
  if (column === jobs.id || column === jobs.at) return millis(sql`coalesce(${jobs.startedAt}, ${jobs.endedAt})`);
  return column === jobs.endedAt ? millis(sql`${column}`) : sql`${column}::${sql.raw(column.getSQLType())}`;
}

function print({ source, row }: Line): string {
  const id = source.kind === "copystorm" ? Number(row.ref) : row.ref;
  const leading = [source.name, source.kind, id, row.status, row.statusWord, row.config, row.configId];
  return `${leading.map(csvCell).join(",")},${row.figures},${csvCell(row.version)},${csvCell(row.tool)}${LINE_END}`;
}
