import type { BatchRecord, ExceptionRecord, LogRecord } from "@/collectors/records";
import type { Load } from "./load";
import type { BatchInfo } from "./replies";

/** Everything about a load but its record statuses. */
export function loadRecords({ info, batches = [], job }: Load): LogRecord[] {
  const { ref: jobRef, startedAt, endedAt, copied, failed } = job;
  const table = info.object;
  const records: LogRecord[] = [job, ...batches.map((batch) => toBatch(jobRef, batch))];
  if (table) {
    const read = copied === undefined ? undefined : copied + (failed ?? 0);
    records.push({ type: "job-table", key: jobRef, jobRef, table, startedAt, endedAt, read, copied, failed });
  }

  const exception = (key: string, message: string, at?: Date): ExceptionRecord => ({
    type: "exception",
    key,
    jobRef,
    table,
    at,
    message,
  });
  if (info.errorMessage) records.push(exception(jobRef, info.errorMessage, info.systemModstamp));
  for (const { id, state, stateMessage, systemModstamp } of batches) {
    if (state === "Failed") records.push(exception(id, stateMessage ?? "The batch failed.", systemModstamp));
  }
  return records;
}

function toBatch(jobRef: string, batch: BatchInfo): BatchRecord {
  return {
    type: "batch",
    key: batch.id,
    jobRef,
    state: batch.state,
    stateMessage: batch.stateMessage,
    createdAt: batch.createdDate,
    modifiedAt: batch.systemModstamp,
    processed: batch.numberRecordsProcessed,
    failed: batch.numberRecordsFailed,
    processingMs: batch.totalProcessingTime,
  };
}
