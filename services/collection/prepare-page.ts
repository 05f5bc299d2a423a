import type { SQL } from "drizzle-orm";
import type { LogRecord } from "@/collectors/records";
import { incomingLinks, incomingRows } from "@/db/collected/incoming-rows";
import { numberJobs } from "@/db/collected/job-ids";
import { insistOnIndexes } from "@/db/collected/key-lookup";
import { findPurged, hasPurged } from "@/db/collected/purged";
import { COLLECTED_TABLES, NO_JOB, type RowType } from "@/db/collected/tables";
import type { Transaction } from "@/db/connection";
import { store } from "@/db/store";

type RecordType = LogRecord["type"];
type JobIdOf = (record: LogRecord) => number | undefined;

/** The rows of each type, ready for `upsertRows`, in the order in which to write them. */
export type PreparedPage = Map<RecordType, SQL>;

/** Numbers the records' jobs and leaves out what was purged. The page before needn't have been written yet. */
export async function preparePage(sourceId: number, records: LogRecord[]): Promise<PreparedPage> {
  const page: PreparedPage = new Map();
  if (records.length === 0) return page;
  const refs = new Set(records.map(jobRefOf).filter((ref) => ref !== undefined));

  await store().transaction(async (tx) => {
    const [, jobIds, mayBePurged] = await Promise.all([
      insistOnIndexes(tx),
      numberJobs(tx, sourceId, refs),
      hasPurged(tx, sourceId),
    ]);
    const jobIdOf: JobIdOf = (record) => {
      const ref = jobRefOf(record);
      return ref === undefined ? NO_JOB : jobIds.get(ref);
    };

    for (const [type, latest] of latestByType(records)) {
      const kept = mayBePurged ? await withoutPurged(tx, sourceId, type, latest, jobIdOf) : latest;
      const jobs = kept.map(jobIdOf);
      page.set(
        type,
        type === "event-link"
          ? incomingLinks(sourceId, kept.map(keyOfRecord), jobs)
          : incomingRows(COLLECTED_TABLES[type], kept, jobs),
      );
    }
  });
  return page;
}

function jobRefOf(record: LogRecord): string | undefined {
  if (record.type === "job") return record.ref;
  return "jobRef" in record ? (record.jobRef ?? undefined) : undefined;
}

function keyOfRecord(record: LogRecord): string {
  return record.type === "job" ? record.ref : record.key;
}

function isPartial(record: LogRecord): boolean {
  return "partial" in record && record.partial === true;
}

/** The last record of each key, unless it is partial and an earlier one is not. Links follow the events that they move. */
function latestByType(records: LogRecord[]): [RecordType, LogRecord[]][] {
  const types = [...(Object.keys(COLLECTED_TABLES) as RowType[]), "event-link" as const];
  const byType = new Map(types.map((type) => [type, new Map<string, LogRecord>()]));
  for (const record of records) {
    const byKey = byType.get(record.type);
    const earlier = byKey?.get(keyOfRecord(record));
    if (!earlier || isPartial(earlier) || !isPartial(record)) byKey?.set(keyOfRecord(record), record);
  }
  return [...byType].filter(([, byKey]) => byKey.size > 0).map(([type, byKey]) => [type, [...byKey.values()]]);
}

async function withoutPurged(
  tx: Transaction,
  sourceId: number,
  type: RecordType,
  records: LogRecord[],
  jobIdOf: JobIdOf,
): Promise<LogRecord[]> {
  const jobIds = new Set(records.map((record) => jobIdOf(record) ?? NO_JOB));
  const purgedJobs = await findPurged(tx, sourceId, COLLECTED_TABLES.job, [...jobIds]);
  // A new event's job is only a guess, so an event goes by its own note.
  const ofKeptJobs = type === "event" ? records : records.filter((record) => !purgedJobs.has(String(jobIdOf(record))));
  if (type === "job" || type === "event-link") return ofKeptJobs;

  const purged = await findPurged(tx, sourceId, COLLECTED_TABLES[type], ofKeptJobs.map(keyOfRecord));
  return ofKeptJobs.filter((record) => !purged.has(keyOfRecord(record)));
}
