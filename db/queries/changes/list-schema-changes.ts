import { and, getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { schemaChanges } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { keyset } from "@/db/paging/keyset";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { diagnose } from "@/lib/exceptions/diagnosis";
import { resolveRange } from "@/lib/time/time-range";
import { jobFinder, type ProbableJob } from "./job-windows";
import { changeStatus, type SchemaChangeFilters, schemaChangeCondition } from "./schema-change-filters";

export interface SchemaChange extends ProbableJob {
  source: string;
  id: string;
  at: Date | null;
  table: string | null;
  status: "ok" | "failed";
  /** Null for a reader who may not see text, like `failure`. */
  command: string | null;
  /** The root cause in a line. */
  failure: string | null;
}

/** Enough to reach the root cause of any ordinary traceback. */
const TRACEBACK_PART = 30_000;

/** The table has no key, and a row's physical address changes, so a permalink names it by what it holds. */
export const changeId = sql<string>`to_hex(hashtextextended(
  row(date_part('epoch', ${schemaChanges.at}), ${schemaChanges.table}, ${schemaChanges.command}, ${schemaChanges.failed})::text collate "C", 0))`;

const NEWEST_FIRST = [
  { value: schemaChanges.at, descending: true, nullable: true },
  { value: schemaChanges.rowId, descending: true },
];

export function listSchemaChanges(reader: Reader, filters: SchemaChangeFilters): Promise<Page<SchemaChange>> {
  const where = schemaChangeCondition(filters, resolveRange(filters));
  return pageAcrossLogs(
    reader,
    filters,
    (log, after, limit) => readSchemaChanges(log, where, after, limit),
    compareBy((change) => change.at, true),
  );
}

export async function readSchemaChanges(
  log: Log,
  where: SQL | undefined,
  after: Position | undefined,
  limit: number,
): Promise<Positioned<SchemaChange>[]> {
  const order = keyset(NEWEST_FIRST, after);
  const { at, table, command, traceback } = schemaChanges;
  const firstRows = log.db
    .select(getTableColumns(schemaChanges))
    .from(log.schemaChanges)
    .where(and(where, order.where))
    .orderBy(...order.orderBy)
    .limit(limit)
    .as(getTableName(schemaChanges));
  // Ids and tracebacks are worked out for the page alone, not for every row that is sorted.
  const rows = await log.db
    .select({
      change: { id: changeId, at, table, status: changeStatus, command },
      traceback: sql<string | null>`left(${traceback}, ${TRACEBACK_PART})`,
      position: order.position,
    })
    .from(firstRows)
    .orderBy(...order.orderBy);
  const jobOf = await jobFinder(
    log,
    rows.map((row) => row.change),
  );
  return rows.map(({ change, traceback, position }) => {
    const failure = traceback ? diagnose({ message: null, traceback }).title : null;
    return { item: { source: log.source.name, ...change, failure, ...jobOf(change) }, position };
  });
}
