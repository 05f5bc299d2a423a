import type { JobRecord, LogRecord } from "@/collectors/records";
import { readLatestFacts, type StoredFacts } from "@/db/queries/bulk/latest-facts";
import type { Source } from "@/db/schema/sources";
import { furtherState, loadStatus } from "@/lib/systems/bulk-load";

/** A status file tells a job's state, its batches or its records, so its word on the job is not the last. */
export function needsSettling(source: Source, record: LogRecord): record is JobRecord {
  return source.kind === "salesforce-bulk" && record.type === "job";
}

/** Joins what a file tells of its jobs with what earlier files told. Write the file's other records first. */
export async function settleJobs(source: Source, jobs: JobRecord[]): Promise<JobRecord[]> {
  const refs = jobs.map(({ ref }) => ref);
  const known = new Map((await readLatestFacts(source.id, refs)).map((facts) => [facts.ref, facts]));
  return jobs.map((job) => settle(job, known.get(job.ref)));
}

function settle(job: JobRecord, facts: StoredFacts | undefined): JobRecord {
  if (!facts) return job;
  const state = job.nativeStatus ? furtherState(facts.state, job.nativeStatus) : (facts.state ?? undefined);
  const [copied, failed] = facts.succeeded + facts.failed > 0 ? [facts.succeeded, facts.failed] : [];
  const status = loadStatus({ state, batchStates: facts.batchStates, failedRecords: failed });
  return { ...job, nativeStatus: state, status, copied, failed };
}
