// What a purge plans to do, and how far it has come.

import { plural } from "@/lib/format";
import { HOUR } from "@/lib/time/duration";
import { KEEP_REASONS, type KeepReason } from "./keep-rules";
import { type Cutoffs, describePolicy, type Policy } from "./policy";

export const PREVIEW_LIFETIME_MS = HOUR;

type Stream = "jobs" | "medic";

/** A number for each table, by its name in CopyStorm's manual. */
export type RowCounts = Record<string, number>;

export type PurgeRequest = { policy: Policy } | { stream: Stream; jobs: string[] };

/** Old rows that belong to no job: the DDL log, field history, or rows whose job is gone. */
export interface PlannedSweep {
  table: string;
  before: string;
  /** For field history: only that of these Salesforce tables. */
  only?: string[];
  isOrphans: boolean;
  rows: number;
}

export interface Kept {
  reason: KeepReason;
  /** A stream's jobs, or the rows of the table so named. */
  of: Stream | { table: string };
  count: number;
  /** The first few, as they stand in URLs. */
  examples: string[];
}

export interface Plan {
  /** The server, database and schema that it was made for. */
  identity: string;
  place: string;
  timeZone: string;
  /** The source's transactions at the time, so that a row written later can be told apart. */
  snapshot: string;
  cutoffs: Cutoffs | null;
  rows: RowCounts;
  sweeps: PlannedSweep[];
  kept: Kept[];
  /** Jobs by their start. */
  chart: { from: number; to: number; goes: number; stays: number }[];
  freedBytes: number;
  archiveBytes: number;
}

export interface Progress {
  batches: number;
  /** How many of the planned jobs have been deleted or skipped. */
  jobsDone: number;
  deleted: RowCounts;
  /** Of those, the rows that belonged to no job. */
  swept: RowCounts;
  skippedJobs: Partial<Record<KeepReason, number>>;
  archiveBytes: number;
  workedMs: number;
}

export const NO_PROGRESS: Progress = {
  batches: 0,
  jobsDone: 0,
  deleted: {},
  swept: {},
  skippedJobs: {},
  archiveBytes: 0,
  workedMs: 0,
};

export interface UndoProgress {
  /** Archived rows that have been compared with the source. */
  checked: number;
  restored: RowCounts;
  /** Archived rows that were left out, because something else has their job's id or their key now. */
  blockedRows: number;
  /** The first few of the job ids concerned. */
  blockedJobs: number[];
  workedMs: number;
}

export const NO_UNDO_PROGRESS: UndoProgress = {
  checked: 0,
  restored: {},
  blockedRows: 0,
  blockedJobs: [],
  workedMs: 0,
};

export function totalOf(counts: Partial<RowCounts>): number {
  return Object.values(counts).reduce<number>((sum, count) => sum + (count ?? 0), 0);
}

export function addCounts(counts: Partial<RowCounts>, more: Partial<RowCounts>): RowCounts {
  const names = Object.keys({ ...counts, ...more });
  return Object.fromEntries(names.map((name) => [name, (counts[name] ?? 0) + (more[name] ?? 0)]));
}

export function describeRequest(request: PurgeRequest): string {
  if ("policy" in request) return describePolicy(request.policy);
  return plural(request.jobs.length, request.stream === "medic" ? "chosen Medic run" : "chosen job");
}

/** Null if the undo put everything back. */
export function describeBlocked({ blockedRows, blockedJobs }: UndoProgress): string | null {
  if (blockedRows === 0) return null;
  const ids = blockedJobs.length > 0 ? ` (job ids include ${blockedJobs.join(", ")})` : "";
  return `${plural(blockedRows, "row")} stayed in the archive, because the job id was reused or the key is taken${ids}. Nothing was overwritten.`;
}

export function describeKept({ of, count }: Kept): string {
  if (typeof of === "object") return `${plural(count, "row")} of ${of.table}`;
  return plural(count, of === "medic" ? "Medic run" : "job");
}

/** What a purge left although its preview counted it, with the reasons. */
export function describeSkipped(plan: Plan, progress: Progress): string[] {
  const jobs = Object.entries(progress.skippedJobs).map(
    ([reason, count]) => `${plural(count, "job")}: ${KEEP_REASONS[reason as KeepReason]}`,
  );
  const rows = plan.sweeps.flatMap(({ table, rows: planned }) => {
    const left = planned - (progress.swept[table] ?? 0);
    return left > 0 ? [`${plural(left, "row")} of ${table}: ${KEEP_REASONS.changed}`] : [];
  });
  return [...jobs, ...rows];
}
