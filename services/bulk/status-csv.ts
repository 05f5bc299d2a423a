import Papa from "papaparse";
import { batchStateName } from "@/lib/systems/bulk-load";
import { toShortId } from "@/lib/systems/salesforce-id";
import type { LoadView } from "./load-view";

export const STATUS_LEVELS = ["job", "batch", "record"] as const;

export type StatusLevel = (typeof STATUS_LEVELS)[number];

/** As DataStage's status queries print it: every cell quoted, no header, and the job's id in 15 characters. */
export async function* statusCsv(loads: Map<string, LoadView | undefined>, level: StatusLevel): AsyncGenerator<string> {
  for (const [jobId, load] of loads) {
    if (load) yield* linesOf(toShortId(jobId), load, level);
  }
}

async function* linesOf(jobId: string, load: LoadView, level: StatusLevel): AsyncGenerator<string> {
  if (level === "job") {
    yield quote([[jobId, load.state ?? ""]]);
  } else if (level === "batch") {
    for await (const batches of load.batches()) {
      yield quote(batches.map(({ batchId, state }) => [jobId, batchId, batchStateName(state)]));
    }
  } else {
    for await (const records of load.records()) {
      yield quote(
        records.map((record) => [
          jobId,
          record.batchId ?? "",
          record.recordId ?? "",
          record.success ? "Success" : "Failed",
        ]),
      );
    }
  }
}

function quote(rows: string[][]): string {
  return rows.length > 0 ? `${Papa.unparse(rows, { quotes: true, newline: "\n" })}\n` : "";
}
