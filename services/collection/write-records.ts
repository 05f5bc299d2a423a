import type { LogRecord } from "@/collectors/records";
import { numberJobs } from "@/db/collected/job-ids";
import { insistOnIndexes } from "@/db/collected/key-lookup";
import { findPurged, hasPurged } from "@/db/collected/purged";
import { COLLECTED_TABLES, NO_JOB, type RowType } from "@/db/collected/tables";
import { linkEvents, type Revision, type Upserted, upsertRows } from "@/db/collected/upsert-rows";
import type { Transaction } from "@/db/connection";

type RecordType = LogRecord["type"];
type NumberedRecord = LogRecord & { jobId: number | undefined };

/** Stores a page of records under the revision, and tells what that changed. Purged ones are left out. */
export async function writeRecords(
  tx: Transaction,
  revision: Revision,
  records: LogRecord[],
  onSent?: () => void,
): Promise<Map<RecordType, Upserted>> {
  const refs = new Set(records.map(jobRefOf).filter((ref) => ref !== undefined));
  const [, jobIds, mayBePurged] = await Promise.all([
    insistOnIndexes(tx),
    numberJobs(tx, revision.sourceId, [...refs]),
    hasPurged(tx, revision.sourceId),
  ]);

  const outcomes = new Map<RecordType, Upserted>();
  for (const [type, latest] of latestByType(records)) {
    const numbered = latest.map((record) => ({ ...record, jobId: jobIdFor(record, jobIds) }));
    const rows = mayBePurged ? await withoutPurged(tx, revision.sourceId, type, numbered) : numbered;
    const written =
      type === "event-link" ? linkEvents(tx, revision, rows) : upsertRows(tx, revision, COLLECTED_TABLES[type], rows);
    if (onSent) setImmediate(onSent);
    outcomes.set(type, await written);
  }
  return outcomes;
}

function jobRefOf(record: LogRecord): string | undefined {
  if (record.type === "job") return record.ref;
  return "jobRef" in record ? (record.jobRef ?? undefined) : undefined;
}

function jobIdFor(record: LogRecord, jobIds: Map<string, number>): number | undefined {
  const ref = jobRefOf(record);
  if (ref !== undefined) return jobIds.get(ref);
  // An event that is stored again keeps the link that it has.
  return record.type === "event" ? undefined : NO_JOB;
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
  rows: NumberedRecord[],
): Promise<NumberedRecord[]> {
  const jobIds = new Set(rows.map(({ jobId }) => jobId ?? NO_JOB));
  const purgedJobs = await findPurged(tx, sourceId, COLLECTED_TABLES.job, [...jobIds]);
  // A new event's job is only a guess, so an event goes by its own note.
  const ofKeptJobs = type === "event" ? rows : rows.filter(({ jobId }) => !purgedJobs.has(String(jobId)));
  if (type === "job" || type === "event-link") return ofKeptJobs;

  const purged = await findPurged(tx, sourceId, COLLECTED_TABLES[type], ofKeptJobs.map(keyOfRecord));
  return ofKeptJobs.filter((row) => !purged.has(keyOfRecord(row)));
}
