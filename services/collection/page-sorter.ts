import type { PgColumn } from "drizzle-orm/pg-core";
import type { LogRecord } from "@/collectors/records";
import type { IncomingRow } from "@/db/collected/incoming-rows";
import { numberJobs } from "@/db/collected/job-ids";
import { type KeyFilter, readKeyFilter } from "@/db/collected/key-filter";
import { insistOnIndexes } from "@/db/collected/key-lookup";
import { findPurged, hasPurged } from "@/db/collected/purged";
import { COLLECTED_TABLES, keyOf, NO_JOB, type RowType } from "@/db/collected/tables";
import type { Transaction } from "@/db/connection";
import { collectedJobIds } from "@/db/schema/collected";
import { store } from "@/db/store";

interface SortedRow extends IncomingRow {
  record: LogRecord;
  jobRef: string | undefined;
  /** Surely. A row without this mark may be new too. */
  isNew: boolean;
}

/** A page's rows of one type. No key comes twice. */
export interface Batch {
  type: LogRecord["type"];
  rows: SortedRow[];
}

/** In the order of writing. Links follow the events that they move. */
const TYPES = [...(Object.keys(COLLECTED_TABLES) as RowType[]), "event-link" as const];

/** Sees every page of a source's only writer, in order. The pages before needn't have been written yet. */
export class PageSorter {
  private readonly filters = new Map<PgColumn, KeyFilter>();

  constructor(
    private readonly sourceId: number,
    private readonly assertStillWriter: (tx: Transaction) => Promise<void>,
  ) {}

  /** Numbers the records' jobs, leaves out what was purged, and marks what is new. */
  async sort(records: LogRecord[]): Promise<Batch[]> {
    if (records.length === 0) return [];
    const { batches, jobRefs } = latestByType(records);

    await store().transaction(async (tx) => {
      const [mayBePurged] = await Promise.all([
        hasPurged(tx, this.sourceId),
        this.assertStillWriter(tx),
        insistOnIndexes(tx),
      ]);
      const jobIds = await numberJobs(tx, this.sourceId, jobRefs, await this.filterOf(tx, collectedJobIds.ref));
      for (const batch of batches) {
        const { type, rows } = batch;
        const filter = type === "event-link" ? undefined : await this.filterOf(tx, keyOf(COLLECTED_TABLES[type]));
        for (const row of rows) {
          if (row.jobRef !== undefined) row.jobId = jobIds.get(row.jobRef) ?? NO_JOB;
          row.isNew = filter?.meet(type === "job" ? row.jobId : row.key) === "new";
        }
        if (mayBePurged) batch.rows = await withoutPurged(tx, this.sourceId, batch);
      }
    });
    return batches;
  }

  private async filterOf(tx: Transaction, key: PgColumn): Promise<KeyFilter> {
    const filter = this.filters.get(key) ?? (await readKeyFilter(tx, this.sourceId, key));
    this.filters.set(key, filter);
    return filter;
  }
}

/** The last record of each key, unless it is partial and an earlier one is not. The jobs are in order of mention. */
function latestByType(records: LogRecord[]): { batches: Batch[]; jobRefs: string[] } {
  const byType = new Map(TYPES.map((type) => [type, new Map<string, SortedRow>()]));
  const jobRefs = new Set<string>();
  for (const record of records) {
    const key = record.type === "job" ? record.ref : record.key;
    const jobRef = jobRefOf(record);
    if (jobRef !== undefined) jobRefs.add(jobRef);

    const byKey = byType.get(record.type);
    const earlier = isPartial(record) ? byKey?.get(key) : undefined;
    if (!earlier || isPartial(earlier.record)) byKey?.set(key, { record, key, jobRef, jobId: NO_JOB, isNew: false });
  }
  const batches = [...byType].map(([type, byKey]) => ({ type, rows: [...byKey.values()] }));
  return { batches: batches.filter(({ rows }) => rows.length > 0), jobRefs: [...jobRefs] };
}

function jobRefOf(record: LogRecord): string | undefined {
  if (record.type === "job") return record.ref;
  return "jobRef" in record ? (record.jobRef ?? undefined) : undefined;
}

function isPartial(record: LogRecord): boolean {
  return "partial" in record && record.partial === true;
}

async function withoutPurged(tx: Transaction, sourceId: number, { type, rows }: Batch): Promise<SortedRow[]> {
  const jobIds = new Set(rows.map(({ jobId }) => jobId));
  const purgedJobs = await findPurged(tx, sourceId, COLLECTED_TABLES.job, [...jobIds]);
  // A new event's job is only a guess, so an event goes by its own note.
  const ofKeptJobs = type === "event" ? rows : rows.filter(({ jobId }) => !purgedJobs.has(String(jobId)));
  if (type === "job" || type === "event-link") return ofKeptJobs;

  const keys = ofKeptJobs.map(({ key }) => key);
  const purged = await findPurged(tx, sourceId, COLLECTED_TABLES[type], keys);
  return ofKeptJobs.filter(({ key }) => !purged.has(key));
}
