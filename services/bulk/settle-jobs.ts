import type { JobRecord, LogRecord } from "@/collectors/records";
import { readLatestFacts, type StoredFacts } from "@/db/queries/bulk/latest-facts";
import type { Source } from "@/db/schema/sources";
import { loadStatus } from "@/lib/systems/bulk-load";

/**
 * A status file tells a job's state, its batches or its records. This joins what one tells with what earlier files told.
 * The importer sends its jobs last, so the file's own batches and records are among the stored rows by then.
 */
export async function settleJobs(source: Source, records: LogRecord[]): Promise<LogRecord[]> {
  if (source.kind !== "salesforce-bulk") return records;
  const refs = records.flatMap((record) => (record.type === "job" ? record.ref : []));
  if (refs.length === 0) return records;

  const known = new Map((await readLatestFacts(source.id, refs)).map((facts) => [facts.ref, facts]));
  return records.map((record) => (record.type === "job" ? settle(record, known.get(record.ref)) : record));
}

function settle(job: JobRecord, facts: StoredFacts | undefined): JobRecord {
  if (!facts) return job;
  const state = job.nativeStatus ?? facts.state ?? undefined;
  const [copied, failed] = facts.succeeded + facts.failed > 0 ? [facts.succeeded, facts.failed] : [];
  const status = loadStatus({ state, batchStates: facts.batchStates, failedRecords: failed });
  return { ...job, nativeStatus: state, status, copied, failed };
}
