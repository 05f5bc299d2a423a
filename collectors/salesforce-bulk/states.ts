import { fold } from "@/collectors/rows/columns";

export const JOB_STATES = ["Open", "Closed", "Aborted", "Failed", "UploadComplete", "InProgress", "JobComplete"];
export const BATCH_STATES = ["Queued", "InProgress", "Completed", "Failed", "NotProcessed"];
export const RECORD_STATES = ["Success", "Failed"];

/** Salesforce spells one state as NotProcessed, Not Processed and NOT_PROCESSED. */
export function findState(states: string[], written: string): string | undefined {
  const folded = fold(written);
  return states.find((state) => fold(state) === folded);
}

export function jobState(written: string): string {
  return findState(JOB_STATES, written) ?? written;
}

export function batchState(written: string): string {
  return findState(BATCH_STATES, written) ?? written;
}
