import { plural } from "@/lib/format";

const NOUNS = {
  job: ["job"],
  "job-table": ["table row"],
  batch: ["batch", "batches"],
  "record-status": ["record status", "record statuses"],
  event: ["event"],
  exception: ["exception"],
  snapshot: ["snapshot"],
} satisfies Record<string, [one: string, many?: string]>;

export type RowCounts = Partial<Record<keyof typeof NOUNS, number>>;

export interface ImportSummary {
  added: RowCounts;
  updated: RowCounts;
  rejectedCount: number;
  /** The first of them. */
  rejected: { line: number; reason: string }[];
}

export type ImportProgress =
  { stage: "waiting" | "linking" } | { stage: "reading"; bytesRead: number; totalBytes: number };

/** A line of an upload's answer. The last one holds the summary or the error. */
export interface ImportNews {
  progress?: ImportProgress;
  summary?: ImportSummary;
  error?: string;
}

export const STAGE_LABELS: Record<ImportProgress["stage"], string> = {
  waiting: "Waiting for other work on this source",
  reading: "Reading the file",
  linking: "Working out runs",
};

/** As in "Added 3 jobs and 40 events. Updated 0 rows. Rejected 1 row." */
export function describeImport({ added, updated, rejectedCount }: ImportSummary): string {
  return `Added ${describeRows(added)}. Updated ${describeRows(updated)}. Rejected ${plural(rejectedCount, "row")}.`;
}

function describeRows(counts: RowCounts): string {
  const parts = Object.entries(NOUNS).flatMap(([type, [one, many]]) => {
    const count = counts[type as keyof RowCounts];
    return count ? [plural(count, one, many)] : [];
  });
  return new Intl.ListFormat("en-GB").format(parts) || "0 rows";
}
