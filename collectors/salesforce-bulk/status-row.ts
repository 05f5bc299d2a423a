import { BadRow, quoted } from "@/collectors/rows/bad-row";
import { remembering } from "@/lib/remembering";
import { toJobId } from "@/lib/systems/bulk-load";
import { toLongId } from "@/lib/systems/salesforce-id";
import { BATCH_STATES, findState, JOB_STATES, RECORD_STATES } from "./states";

/** A row of one of DataStage's three status queries. */
export type StatusRow =
  | { level: "job"; jobId: string; state: string }
  | { level: "batch"; jobId: string; batchId: string; state: string }
  | { level: "record"; jobId: string; batchId?: string; recordId?: string; success: boolean };

const jobIdOf = remembering((text) => toJobId(text) ?? refuse(text, "a job id"));
const batchIdOf = remembering((text) => (text.startsWith("751") && toLongId(text)) || refuse(text, "a batch id"));

/** The row's width tells its level. A spreadsheet pads short rows with empty cells, which don't count. */
export function parseStatusRow(written: string[]): StatusRow {
  const cells = written.map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  const [first = "", second = "", third = "", fourth = ""] = cells;

  const jobId = jobIdOf(first);
  if (cells.length === 2) return { level: "job", jobId, state: stateOf(second, JOB_STATES) };
  if (cells.length === 3)
    return { level: "batch", jobId, batchId: batchIdOf(second), state: stateOf(third, BATCH_STATES) };
  if (cells.length !== 4) throw new BadRow(`A status row has 2, 3 or 4 cells, but this one has ${cells.length}.`);

  return {
    level: "record",
    jobId,
    batchId: second ? batchIdOf(second) : undefined,
    recordId: third ? (toLongId(third) ?? refuse(third, "a record id")) : undefined,
    success: stateOf(fourth, RECORD_STATES) === "Success",
  };
}

function stateOf(text: string, states: string[]): string {
  return findState(states, text) ?? refuse(text, `one of ${states.join(", ")}`);
}

function refuse(text: string, expected: string): never {
  throw new BadRow(`${quoted(text)} is not ${expected}.`);
}
