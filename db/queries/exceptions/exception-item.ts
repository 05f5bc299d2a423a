import { and, eq, type SQL, sql } from "drizzle-orm";
import { isAnyId, isOneOf } from "@/db/conditions";
import { ofLog } from "@/db/exception-index/changed-jobs";
import type { OccurrenceColumns } from "@/db/exception-index/live-occurrences";
import type { Log, Stream } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import { exceptionOccurrences as occurrences, exceptionTexts as texts } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import { seesText } from "@/lib/access";

export interface ExceptionItem {
  source: string;
  stream: Stream;
  /** Names the job in the exception's address. */
  jobKey: number;
  /** Null when the job is gone, or the failure lay outside any run. */
  jobId: string | null;
  id: string;
  at: Date | null;
  table: string | null;
  configId: string | null;
  config: string | null;
  version: string | null;
  /** The start of the message. Null for a reader who may not see text. */
  message: string | null;
  /** Null until it is indexed, like `label`. */
  groupId: string | null;
  label: string | null;
}

type ItemRow = Omit<ExceptionItem, "source" | "stream" | "groupId" | "label">;

export const OF_ITS_TEXT = and(eq(texts.hash, occurrences.textHash), eq(texts.sourceId, occurrences.sourceId));

export function itemColumns(columns: OccurrenceColumns): { [Name in keyof ItemRow]: SQL<ItemRow[Name]> } {
  return {
    jobKey: sql`${columns.jobKey}`.mapWith(Number),
    jobId: sql`${columns.jobRef}`,
    id: sql`${columns.id}`,
    at: sql`${columns.at}`.mapWith(exceptions.at),
    table: sql`${columns.table}`,
    configId: sql`${columns.configId}`,
    config: sql`${columns.config}`,
    version: sql`${columns.version}`,
    message: sql`${columns.summary}`,
  };
}

/** Looks up the rows' groups, and gives what turns each of the rows into an item. */
export async function itemMaker(log: Log, rows: ItemRow[]): Promise<(row: ItemRow) => ExceptionItem> {
  const grouped = rows.length === 0 ? [] : await readGroupsOf(log, rows);
  const groups = new Map(grouped.map(({ jobKey, id, ...group }) => [`${jobKey} ${id}`, group]));
  return (row) => ({
    source: log.source.name,
    stream: log.stream,
    ...row,
    message: seesText(log.reader) ? row.message : null,
    ...(groups.get(`${row.jobKey} ${row.id}`) ?? { groupId: null, label: null }),
  });
}

function readGroupsOf(
  log: Log,
  rows: ItemRow[],
): Promise<Pick<ExceptionItem, "jobKey" | "id" | "groupId" | "label">[]> {
  const jobKeys = [...new Set(rows.map((row) => row.jobKey))];
  const ids = [...new Set(rows.map((row) => row.id))];
  return store()
    .select({ jobKey: occurrences.jobKey, id: occurrences.id, groupId: occurrences.groupId, label: texts.label })
    .from(occurrences)
    .innerJoin(texts, OF_ITS_TEXT)
    .where(and(ofLog(log), isAnyId(occurrences.jobKey, jobKeys), isOneOf(occurrences.id, ids)));
}
