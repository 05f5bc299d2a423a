import { detailsOf } from "@/collectors/details";
import type { LogRecord } from "@/collectors/records";
import { fold } from "@/collectors/rows/columns";
import type { JobStatus } from "@/lib/jobs/job-status";
import type { ScribeSettings } from "./settings";

/** One run of a solution, from the API or from a row of scribe_logs. */
export interface Execution {
  ref: string;
  id?: string;
  organizationId?: string;
  organizationName?: string;
  solutionId?: string;
  solutionName?: string;
  start?: Date;
  stop?: Date;
  result?: string;
  details?: string;
  recordsProcessed?: number;
  recordsFailed?: number;
  reprocessRecords?: number;
  isReprocessJob?: boolean;
  /** As reported. Scribe doesn't say in what unit. */
  duration?: number | string;
  sourceDataLocal?: boolean;
  processExecutionId?: string;
}

const STATUSES = {
  CompletedSuccessfully: "ok",
  CompletedWithErrors: "exceptions",
  FatalError: "failed",
  RecordErrorsAndFatalErrors: "failed",
  InProgress: "running",
} as const;
const RESULTS = new Map(Object.entries(STATUSES).map(([word, status]) => [fold(word), { word, status }]));

export function statusOf({ result = "", stop, recordsFailed }: Execution): JobStatus {
  const known = RESULTS.get(fold(result));
  if (known) return known.status;
  if (/cancel|abort|stopped/i.test(result)) return "cancelled";
  if (/fail|fatal/i.test(result)) return "failed";
  if (!stop) return "running";
  return recordsFailed ? "exceptions" : "ok";
}

/** The filter is applied here and not by Scribe, so that a run still in progress holds the watermark back. */
export function isKept(execution: Execution, results: ScribeSettings["results"]): boolean {
  if (results === "all") return true;
  const status = statusOf(execution);
  return status === STATUSES[results] || (results === "RecordErrorsAndFatalErrors" && status === "exceptions");
}

/** The job and, after a fatal error, the exception that its details describe. */
export function toRecords(execution: Execution): LogRecord[] {
  const { ref, result, details, start, stop } = execution;
  const status = statusOf(execution);
  const records: LogRecord[] = [
    {
      type: "job",
      ref,
      config: execution.solutionName ?? execution.solutionId ?? null,
      configKey: execution.solutionId,
      status,
      nativeStatus: result && (RESULTS.get(fold(result))?.word ?? result),
      startedAt: start,
      endedAt: status === "running" ? undefined : stop,
      copied: execution.recordsProcessed,
      failed: execution.recordsFailed,
      // An older export must not take back a result that a newer one has brought.
      partial: status === "running" || undefined,
      details: detailsOf({
        Id: execution.id,
        Organization: execution.organizationName,
        "Organization id": execution.organizationId,
        "Solution id": execution.solutionId,
        Details: details,
        "Reprocess job": execution.isReprocessJob,
        "Records to reprocess": execution.reprocessRecords,
        "Reported duration": execution.duration,
        "Source data local": execution.sourceDataLocal,
        "Process execution id": execution.processExecutionId,
      }),
    },
  ];
  if (status === "failed" && details) {
    const [message = "", ...trace] = details.split(/\r?\n/);
    const traceback = trace.length > 0 ? details : undefined;
    records.push({ type: "exception", key: `${ref}/fatal`, jobRef: ref, at: stop ?? start, message, traceback });
  }
  return records;
}
