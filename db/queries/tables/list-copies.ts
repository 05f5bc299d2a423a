import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { hadException } from "@/db/log/table-outcome";
import type { Position } from "@/db/paging/cursor";
import { keyset, type SortKey } from "@/db/paging/keyset";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { splitSort } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";
import { type CopyFilters, copyCondition, SORTED_FIELDS } from "./copy-filters";

/** One table in one job. */
export interface Copy extends Omit<typeof jobTables.$inferSelect, "jobId"> {
  source: string;
  job: string;
  config: string | null;
  configId: string;
  hadException: boolean;
}

const { jobId: _, ...tableColumns } = getTableColumns(jobTables);

export function listCopies(reader: Reader, filters: CopyFilters): Promise<Page<Copy>> {
  const range = resolveRange(filters);
  const { key, descending } = splitSort(filters.sort);
  const read = async (log: Log, after: Position | undefined, limit: number): Promise<Positioned<Copy>[]> => {
    const keys = sortKeys(log, filters);
    const order = keyset(keys, after);
    const rows = await log.db
      .select({
        ...tableColumns,
        job: jobs.ref,
        config: jobs.config,
        configId: jobs.configId,
        hadException: hadException(log),
        position: order.position,
      })
      .from(log.jobTables)
      .innerJoin(log.jobs, eq(jobs.id, jobTables.jobId))
      .where(and(await copyCondition(log, filters, range), order.where, after && jobsFrom(keys, after)))
      .orderBy(...order.orderBy)
      .limit(limit);
    return rows.map(({ position, ...copy }) => ({ item: { source: log.source.name, ...copy }, position }));
  };
  const compare = compareBy(
    (copy: Copy) => (key === "job" ? (copy.startedAt ?? copy.endedAt) : copy[SORTED_FIELDS[key]]),
    descending,
  );
  return pageAcrossLogs(reader, filters, read, compare);
}

function sortKeys(log: Log, { sort }: CopyFilters): SortKey[] {
  const { key, descending } = splitSort(sort);
  const rowKey = [jobTables.jobId, jobTables.name].map((value) => ({ value, descending }));
  if (key === "job" && log.idsFollowTime) return rowKey;
  return [{ value: key === "job" ? jobs.at : jobTables[SORTED_FIELDS[key]], descending, nullable: true }, ...rowKey];
}

/** The planner doesn't carry an inequality across a join, and would walk the jobs from the top for every page. */
function jobsFrom([first]: SortKey[], [jobId]: Position): SQL | undefined {
  if (first?.value !== jobTables.jobId) return undefined;
  return sql`${jobs.id} ${sql.raw(first.descending ? "<=" : ">=")} ${jobId}`;
}
