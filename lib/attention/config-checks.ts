import { formatDuration } from "@/lib/format";
import { configName, isOwnId } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { SECOND } from "@/lib/time/duration";
import { type ConfigHealth, hasFailed, isFailing, type Run } from "./config-health";
import { type Finding, RECENT } from "./finding";

/** Some databases keep whole seconds, which can make jobs that follow each other seem to touch. */
const LEAST_OVERLAP = 2 * SECOND;

function about({ source, configId }: ConfigHealth, run: Run): Pick<Finding, "source" | "subject" | "since" | "path"> {
  return { source, subject: configId, since: run.at, path: paths.job(source, run.id) };
}

function isRecent(run: Run, now: number): boolean {
  return run.status === "running" || now - Number(run.lastActiveAt ?? run.at) < RECENT;
}

export function overdue(config: ConfigHealth, now: number): Finding | null {
  const last = config.runs.find((run) => run.at !== null);
  if (config.state !== "overdue" || !last) return null;
  const clue =
    last.status === "running"
      ? "That job has not finished, and may have been killed."
      : "A failed login or a stopped scheduler leaves no row.";
  return {
    ...about(config, last),
    kind: "overdue",
    title: `${configName(config.config)} is overdue`,
    detail: `Its last job started ${formatDuration(now - Number(last.at))} ago. ${clue}`,
    ongoing: true,
    since: config.nextExpectedAt ?? config.overdueAfter,
    path: paths.config(config.source, config.configId),
  };
}

function nameJob({ config }: ConfigHealth, run: Run): string {
  if (!isOwnId(run.id)) return config === null ? "A job" : `A job of ${config}`;
  return config === null ? `Job ${run.id}` : `Job ${run.id} of ${config}`;
}

/** CopyStorm's killed jobs mostly show only once a later one has finished, so those that are over count too. */
export function jobFailed(config: ConfigHealth, now: number): Finding | null {
  const run = config.runs.find(hasFailed);
  const ongoing = isFailing(config.runs);
  if (!run || !(ongoing || isRecent(run, now))) return null;
  return {
    ...about(config, run),
    kind: "job-failed",
    title: `${nameJob(config, run)} ${run.status === "failed" ? "failed" : "was probably interrupted"}`,
    detail: ongoing ? "No job of this config has finished since." : "A later job has finished.",
    ongoing,
    occurrence: String(run.id),
  };
}

export function tooLong(config: ConfigHealth, now: number): Finding | null {
  const { usualDuration, lastFinishedJob, runs } = config;
  if (!usualDuration) return null;
  const durationOf = (run: Run): number =>
    run.status === "running" ? now - Number(run.startedAt ?? now) : (run.seconds ?? 0) * SECOND;
  const run = runs
    .filter((each) => each.status === "running" || each === lastFinishedJob)
    .find((each) => isRecent(each, now) && durationOf(each) > usualDuration.tooLong);
  if (!run) return null;
  const ongoing = run.status === "running";
  return {
    ...about(config, run),
    kind: "too-long",
    title: `${nameJob(config, run)} ${ongoing ? "is taking" : "took"} far too long`,
    detail: `${formatDuration(durationOf(run))}${ongoing ? " so far" : ""}, where ${formatDuration(usualDuration.usual)} is usual.`,
    ongoing,
  };
}

export function overlap(config: ConfigHealth, now: number): Finding | null {
  for (const [index, run] of config.runs.entries()) {
    if (!run.startedAt || !isRecent(run, now)) continue;
    const start = run.startedAt.getTime();
    const activeUntil = (other: Run): number => (other.status === "running" ? now : Number(other.lastActiveAt));
    const earlier = config.runs.slice(index + 1).find((other) => activeUntil(other) - start >= LEAST_OVERLAP);
    if (!earlier) continue;
    return {
      ...about(config, run),
      kind: "overlap",
      title: `${nameJob(config, run)} overlaps ${isOwnId(earlier.id) ? `job ${earlier.id}` : "an earlier one"}`,
      detail: "It started before the earlier one had finished. Two at once can deadlock or write the same rows.",
      ongoing: earlier.status === "running",
    };
  }
  return null;
}
