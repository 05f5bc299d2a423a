import type { Cadence } from "@/lib/cadence/expectation";
import type { JobStatus } from "@/lib/jobs/job-status";

export const WATCHES = ["watched", "paused", "retired"] as const;
export type Watch = (typeof WATCHES)[number];

/** The most urgent first. */
export const CONFIG_STATES = ["overdue", "failing", "running", "ok", "learning", "paused", "retired"] as const;
export type ConfigState = (typeof CONFIG_STATES)[number];

export type Run = {
  /** The system's own id, as URLs take it. */
  id: number | string;
  status: JobStatus;
  /** Its start, or its end where the system reports no start. */
  at: Date | null;
  startedAt: Date | null;
  endedAt: Date | null;
  lastActiveAt: Date | null;
  seconds: number | null;
  copied: number | null;
  exceptionCount: number | null;
};

/** How a config is doing now. */
export type ConfigHealth = {
  source: string;
  configId: string;
  config: string | null;
  directory: string | null;
  state: ConfigState;
  watch: Watch;
  cadence: Cadence;
  /** The cadence in words. */
  rhythm: string;
  nextExpectedAt: Date | null;
  overdueAfter: Date | null;
  /** Newest first. */
  runs: Run[];
  lastCleanJob: Run | null;
  /** The newest that ran to its end, with or without exceptions. */
  lastFinishedJob: Run | null;
  usualDuration: { usual: number; tooLong: number } | null;
};

export function hasFinished({ status }: { status: JobStatus }): boolean {
  return status === "ok" || status === "exceptions";
}

export function hasFailed({ status }: { status: JobStatus }): boolean {
  return status === "failed" || status === "interrupted";
}

/** Whether the newest job that has an outcome failed. A cancelled job says nothing either way. */
export function isFailing(runs: Run[]): boolean {
  const newest = runs.find((run) => hasFinished(run) || hasFailed(run));
  return newest !== undefined && hasFailed(newest);
}

export function stateOf(
  config: Pick<ConfigHealth, "watch" | "cadence" | "overdueAfter" | "runs">,
  knownUntil: number,
): ConfigState {
  if (config.watch !== "watched") return config.watch;
  if (config.overdueAfter && config.overdueAfter.getTime() < knownUntil) return "overdue";
  if (isFailing(config.runs)) return "failing";
  if (config.runs.some((run) => run.status === "running")) return "running";
  return config.cadence.kind === "unknown" ? "learning" : "ok";
}
