import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { hadException } from "@/db/log/table-outcome";
import type { Position } from "@/db/paging/cursor";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { csvCells } from "@/lib/csv";
import { resolveRange } from "@/lib/time-range";
import { type CopyFilters, copyQuery } from "./copy-filters";

type Row = { job: string; config: string | null; configId: string; name: string; figures: string; position: Position };

const { jobId: _, name: __, ...figureColumns } = getTableColumns(jobTables);

const figures = Object.values(figureColumns).map((column): SQL => {
  const isTime = column.getSQLType() === "timestamptz";
  return isTime ? sql`to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')` : sql`${column}`;
});

/**
 * The list of copies as lines of CSV, one source after another. It runs to millions of rows, so the database prints
 * the times and numbers, which need no escaping, and only text passes through the CSV writer.
 */
export function exportCopies(reader: Reader, filters: CopyFilters): Promise<Page<string>> {
  const range = resolveRange(filters);
  const read = async (log: Log, after: Position | undefined, limit: number): Promise<Positioned<string>[]> => {
    const { where, orderBy, position } = await copyQuery(log, filters, range, after);
    const rows = await log.db.execute<Row>(sql`
      select ${jobs.ref} as job, ${jobs.config}, ${jobs.configId} as "configId", ${jobTables.name}, ${position} as position,
        concat(${sql.join([...figures, sql`${hadException(log)}::text`], sql`, ',', `)}) as figures
      from ${log.jobTables} join ${log.jobs} on ${jobs.id} = ${jobTables.jobId}
      where ${where} order by ${sql.join(orderBy, sql`, `)} limit ${limit}`);
    const cell = csvCells();
    return rows.map(({ job, config, configId, name, figures, position }) => ({
      item: `${cell(log.source.name)},${cell(job)},${cell(config)},${cell(configId)},${cell(name)},${figures}\r\n`,
      position,
    }));
  };
  return pageAcrossLogs(reader, filters, read, () => 0);
}
