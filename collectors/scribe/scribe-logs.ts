import { runDigest, timedKey } from "@/collectors/keys";
import type { Layout } from "@/collectors/rows/columns";
import type { RowReader } from "@/collectors/rows/row";
import { type Execution, isKept, toRecords } from "./execution";
import type { ScribeSettings } from "./settings";

export const SCRIBE_LOGS_LAYOUT = {
  id: { names: ["id"] },
  organization: { names: ["organization_id"] },
  solution: { names: ["solution_id"] },
  start: { names: ["start"], required: true },
  stop: { names: ["stop"] },
  processed: { names: ["records_processed"] },
  failed: { names: ["records_failed"] },
  result: { names: ["result"], required: true },
  details: { names: ["details"] },
  reprocessRecords: { names: ["reprocess_records_number", "reprocessRecordsRemaining"] },
  isReprocessJob: { names: ["is_reprocess_job"] },
  duration: { names: ["duration"] },
  sourceDataLocal: { names: ["source_data_local", "isSourceDataLocal"] },
  processExecution: { names: ["process_execution_id"] },
} satisfies Layout<string>;

/** The table can hold one run several times under different ids, so a run is known by its solution and start. */
export function scribeLogsReader({ results }: ScribeSettings): RowReader<keyof typeof SCRIBE_LOGS_LAYOUT> {
  return (row) => {
    const start = row.time("start") ?? row.reject("start");
    const id = row.numberOrText("id")?.toString();
    const solutionId = row.text("solution")?.toLowerCase();
    const processExecutionId = row.text("processExecution")?.toLowerCase();
    const execution: Execution = {
      ref: timedKey(start.written, runDigest(solutionId ?? id, processExecutionId)),
      id,
      organizationId: row.numberOrText("organization")?.toString(),
      solutionId,
      start: start.at,
      stop: row.time("stop")?.at,
      result: row.text("result") ?? row.reject("result"),
      details: row.text("details"),
      recordsProcessed: row.count("processed"),
      recordsFailed: row.count("failed"),
      reprocessRecords: row.count("reprocessRecords"),
      isReprocessJob: row.flag("isReprocessJob"),
      duration: row.numberOrText("duration"),
      sourceDataLocal: row.flag("sourceDataLocal"),
      processExecutionId,
    };
    return isKept(execution, results) ? toRecords(execution) : [];
  };
}
