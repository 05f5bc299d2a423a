import type { PgColumn } from "drizzle-orm/pg-core";
import {
  collectedBatches,
  collectedEvents,
  collectedExceptions,
  collectedJobs,
  collectedJobTables,
  collectedRecordStatuses,
  collectedSnapshots,
} from "@/db/schema/collected";

/** The table for each type of collected record. */
export const COLLECTED_TABLES = {
  job: collectedJobs,
  "job-table": collectedJobTables,
  exception: collectedExceptions,
  batch: collectedBatches,
  "record-status": collectedRecordStatuses,
  event: collectedEvents,
  snapshot: collectedSnapshots,
};

export type RowType = keyof typeof COLLECTED_TABLES;
export type CollectedTable = (typeof COLLECTED_TABLES)[RowType];

/** The `jobId` of a row outside any run. */
export const NO_JOB = 0;

/** What names a row within its source. */
export function keyOf(table: CollectedTable): PgColumn {
  return "key" in table ? table.key : table.jobId;
}
