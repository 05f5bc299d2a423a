import { and, getTableColumns, type SQL, type Subquery, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { containsText } from "@/db/conditions";
import type { Database } from "@/db/connection";
import { catchUp, requireIndex } from "@/db/exception-index/catch-up";
import { ofLog } from "@/db/exception-index/changed-jobs";
import {
  keysWithinJob,
  liveOccurrence,
  type OccurrenceColumns,
  OF_ITS_JOB,
} from "@/db/exception-index/live-occurrences";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { readAfter, type SortKey } from "@/db/paging/keyset";
import { type Page, type PageRequest, type Positioned, pageAcrossLogs, pageOf } from "@/db/paging/page";
import { exceptionOccurrences as occurrences, exceptionTexts as texts } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import { type Reader, seesText } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { resolveRange, type TimeRange } from "@/lib/time/time-range";
import { type ExceptionFilters, indexCondition, occurrenceCondition } from "./exception-filters";
import { type ExceptionItem, itemColumns, itemMaker, OF_ITS_TEXT } from "./exception-item";

/** With a larger backlog, reading the source is quicker than indexing it first. */
const WORTH_INDEXING_FIRST = 1000;

/** Matching occurrences, in the source or in the index. Both have the same columns and the same order. */
interface Matches {
  db: Database;
  from: PgTable | Subquery;
  join: [PgTable | Subquery, SQL | undefined];
  columns: OccurrenceColumns;
  where: SQL | undefined;
}

/** Exceptions of jobs and of Medic runs, the newest job's first. */
export function listExceptions(reader: Reader, filters: ExceptionFilters): Promise<Page<ExceptionItem>> {
  const range = resolveRange(filters);
  const read = async (log: Log, after: Position | undefined, limit: number): Promise<Positioned<ExceptionItem>[]> => {
    const matches = await findMatches(log, filters, range);
    const { at, jobKey } = matches.columns;
    const first = log.idsFollowTime ? { value: jobKey } : { value: at, nullable: true };
    const keys = [{ ...first, descending: true }, ...keysWithinJob(log, matches.columns, true)];
    return readItems(log, matches, keys, after, limit);
  };
  const selection = { ...filters, stream: filters.log ?? ("both" as const) };
  return pageAcrossLogs(
    reader,
    selection,
    read,
    compareBy((item) => item.at, true),
  );
}

/** One job's exceptions, in the order in which they were thrown. */
export async function listJobExceptions(
  log: Log,
  job: { key: number },
  request: PageRequest,
): Promise<Page<ExceptionItem>> {
  // Such a reader is shown labels in place of messages, and those come from the index.
  if (!seesText(log.reader)) await catchUp(log);
  const matches = inSource(log, sql`${exceptions.jobId} = ${job.key}::bigint`);
  return pageOf(request, (...from) => readItems(log, matches, keysWithinJob(log, liveOccurrence, false), ...from));
}

/** Only the index knows groups, and it finds a rare match much faster. Everything else is read live. */
async function findMatches(log: Log, filters: ExceptionFilters, range: TimeRange): Promise<Matches> {
  const condition = occurrenceCondition(filters, range, liveOccurrence);
  if (filters.group) await requireIndex(log);
  if (filters.group || ((filters.q || condition) && (await catchUp(log, WORTH_INDEXING_FIRST)))) {
    const where = and(ofLog(log), indexCondition(log.reader, filters, range));
    const columns = { ...getTableColumns(occurrences), summary: texts.summary };
    return { db: store(), from: occurrences, join: [texts, OF_ITS_TEXT], columns, where };
  }
  const search = containsText([exceptions.message, exceptions.table, exceptions.traceback], filters.q);
  return inSource(log, and(condition, search));
}

function inSource(log: Log, where: SQL | undefined): Matches {
  return { db: log.db, from: log.exceptions, join: [log.jobs, OF_ITS_JOB], columns: liveOccurrence, where };
}

async function readItems(
  log: Log,
  { db, from, join, columns, where }: Matches,
  keys: SortKey[],
  after: Position | undefined,
  limit: number,
): Promise<Positioned<ExceptionItem>[]> {
  const rows = await readAfter(keys, after, limit, (order, count) =>
    db
      .select({ row: itemColumns(columns), position: order.position })
      .from(from)
      .leftJoin(...join)
      .where(and(where, order.where))
      .orderBy(...order.orderBy)
      .limit(count),
  );
  const toItem = await itemMaker(
    log,
    rows.map(({ row }) => row),
  );
  return rows.map(({ row, position }) => ({ item: toItem(row), position }));
}
