import type { JobStatus } from "@/lib/jobs/job-status";
import { toLongId } from "./salesforce-id";

/** What is known about a Salesforce bulk job. A status file tells only one of the three. */
export interface LoadFacts {
  state?: string;
  /** Each state that some batch is in. */
  batchStates: readonly string[];
  failedRecords?: number;
}

/** The states that a job or a batch passes through before its last, in order. */
export const UNFINISHED_STATES = ["Open", "Queued", "Closed", "UploadComplete", "InProgress"];

/** Status files have no times, so of two states the one that is further on counts. Between equals, the new one does. */
export function furtherState(known: string | null | undefined, told: string): string {
  const progress = (state: string): number => [...UNFINISHED_STATES, state].indexOf(state);
  return known && progress(known) > progress(told) ? known : told;
}

export function isBatchFinished(state: string): boolean {
  return state === "Completed" || state === "Failed" || state === "NotProcessed";
}

/** Closed only means that no more batches will come, and a completed batch can hold failed records. */
export function loadStatus({ state, batchStates, failedRecords }: LoadFacts): JobStatus {
  if (state === "Failed") return "failed";
  if (state === "Aborted") return "cancelled";
  if (state === "UploadComplete") return "queued";
  if (state !== undefined && state !== "Closed" && state !== "JobComplete") return "running";

  if (!batchStates.every(isBatchFinished))
    return batchStates.every((batch) => batch === "Queued") ? "queued" : "running";
  if (batchStates.length === 0 && state === "Closed" && failedRecords === undefined) return "running";
  if (batchStates.length > 0 && !batchStates.includes("Completed")) return "failed";
  return failedRecords || batchStates.some((batch) => batch !== "Completed") ? "exceptions" : "ok";
}

/** The 18-character form of a job's id, or null. */
export function toJobId(text: string): string | null {
  return text.startsWith("750") ? toLongId(text) : null;
}

/** The job ids in pasted text or in a job id file, whatever stands between them. */
export function findJobIds(text: string): string[] {
  const words = text.match(/[a-zA-Z0-9]+/g) ?? [];
  return [...new Set(words.flatMap((word) => toJobId(word) ?? []))];
}

/** The API says NotProcessed where DataStage and Salesforce's own pages say Not Processed. */
export function batchStateName(state: string): string {
  return state === "NotProcessed" ? "Not Processed" : state;
}

/** Salesforce gives every job a start, and status files have no times. */
export function isFromStatusFile(job: { system: string; startedAt: Date | null }): boolean {
  return job.system === "salesforce-bulk" && job.startedAt === null;
}
