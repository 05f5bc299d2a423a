import type { JobStatus } from "@/lib/jobs/job-status";

/** One look at a bulk job, in Salesforce or in Stormlog's copy, that can answer the three status queries. */
export interface LoadView {
  /** Salesforce's word. A batch or record status file doesn't tell it. */
  state: string | null;
  status: JobStatus;
  finished: boolean;
  /** Without this, `ok` only means that no failure is known: a completed batch can hold failed records. */
  knowsEveryRecord: boolean;
  /** Whether Salesforce itself has just said so. */
  live: boolean;
  batches(): AsyncIterable<{ batchId: string; state: string }[]>;
  records(): AsyncIterable<{ batchId?: string | null; recordId?: string | null; success: boolean }[]>;
}

/** Answers undefined for a job that it doesn't know. */
export type LoadFinder = (jobId: string) => Promise<LoadView | undefined>;
