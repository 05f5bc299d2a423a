import { type FirstRow, firstRowCandidates } from "@/collectors/files/delimited";
import { importRows } from "@/collectors/files/import-rows";
import type { TextFile } from "@/collectors/files/text-file";
import { Occurrences } from "@/collectors/keys";
import type { JobRecord, LogRecord } from "@/collectors/records";
import { type ImportedPage, PAGE_SIZE } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { furtherState, loadStatus, toJobId } from "@/lib/systems/bulk-load";
import { statusKey } from "./record-statuses";
import { BATCH_STATES, findState, JOB_STATES, RECORD_STATES } from "./states";
import { parseStatusRow, type StatusRow } from "./status-row";

const STATES = [...JOB_STATES, ...BATCH_STATES, ...RECORD_STATES];

/** What one file says about a job. */
interface Tally {
  state?: string;
  batches?: Map<string, string>;
  succeeded?: number;
  failed?: number;
}

/** Status files have no header and no times, so the jobs made from them have no times either. */
export async function* importStatuses(file: TextFile): AsyncGenerator<ImportedPage> {
  const tallies = new Map<string, Tally>();
  const occurrences = new Occurrences();

  function toRecords(row: StatusRow, line: number): LogRecord[] {
    const jobRef = row.jobId;
    const tally = tallies.get(jobRef) ?? {};
    tallies.set(jobRef, tally);

    if (row.level === "job") {
      tally.state = furtherState(tally.state, row.state);
      return [];
    }
    if (row.level === "batch") {
      const state = furtherState(tally.batches?.get(row.batchId), row.state);
      tally.batches = (tally.batches ?? new Map()).set(row.batchId, state);
      return [{ type: "batch", key: row.batchId, jobRef, state, partial: true }];
    }
    const { batchId, recordId, success } = row;
    const plainKey = statusKey(batchId ?? jobRef, recordId, success);
    const key = occurrences.distinguish(plainKey);
    // A file that several polls were appended to names a record again. Failed inserts have no id, and each counts.
    if (recordId && key !== plainKey) return [];
    tally.succeeded = (tally.succeeded ?? 0) + Number(success);
    tally.failed = (tally.failed ?? 0) + Number(!success);
    return [{ type: "record-status", key, jobRef, batchId, position: line, recordId, success, partial: true }];
  }

  const first = findFirstRow(await firstRowCandidates(file.pieces()));
  yield* importRows(file, first, ({ cells, line }) => toRecords(parseStatusRow(cells), line));

  const jobs = [...tallies].map(([ref, tally]) => toJob(ref, tally));
  while (jobs.length > 0) yield { records: jobs.splice(0, PAGE_SIZE), rejected: [], bytesRead: file.bytesRead };
}

/** A title or a header that someone has added is passed over, but not a row that was meant as data. */
function findFirstRow(candidates: FirstRow[]): FirstRow {
  const withJobId = candidates.filter(({ cells }) => toJobId(cells[0] ?? ""));
  const first = withJobId.find(({ cells }) => cells.slice(1).some(Boolean));
  if (first) {
    const earlier = candidates.filter(({ separator, line }) => separator === first.separator && line < first.line);
    return earlier.find(({ cells }) => cells.slice(1).some((cell) => findState(STATES, cell))) ?? first;
  }
  throw new Problem(
    "invalid",
    withJobId.length > 0
      ? "This is a job id file, with no statuses. Name it in the settings of a source that reads Salesforce's API."
      : "This is not a bulk status file: no row begins with a job id (750…) that is followed by a status.",
  );
}

function toJob(ref: string, { state, batches, succeeded, failed }: Tally): JobRecord {
  const status = loadStatus({ state, batchStates: [...(batches?.values() ?? [])], failedRecords: failed });
  return {
    type: "job",
    ref,
    config: "From a status file",
    status,
    nativeStatus: state,
    copied: succeeded,
    failed,
    details: {},
    partial: true,
  };
}
