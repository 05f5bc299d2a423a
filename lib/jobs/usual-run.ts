import { median, robustScore, usualOf } from "@/lib/statistics";
import type { JobStatus } from "./job-status";

/** With fewer finished runs than this, nothing is called usual. */
export const LEAST_RUNS = 5;
const UNUSUAL_SPREADS = 3;
/** However steady a config is, its duration may wander by this share, or by a second. */
const LEAST_SPREAD = 0.1;

const FIGURES = ["seconds", "copied", "failed", "deleted", "apiCalls", "exceptionCount"] as const;

type Figures = Record<(typeof FIGURES)[number], number | null>;
type Run = Figures & { status: JobStatus };

type Pace = "slower" | "faster" | "usual";

/** The median of each figure. */
export type UsualRun = Figures & { runs: number; pace: Pace };

/** A run that stopped early would make the usual one look short. */
export function ranToTheEnd({ status }: { status: JobStatus }): boolean {
  return status === "ok" || status === "exceptions";
}

/** What the earlier runs of a job's config usually came to, and how the job's duration stands against them. */
export function usualRun(job: Run, earlier: Run[]): UsualRun | null {
  const finished = earlier.filter(ranToTheEnd);
  if (finished.length < LEAST_RUNS) return null;
  const valuesOf = (figure: keyof Figures): number[] => finished.flatMap((run) => run[figure] ?? []);
  const medians = Object.fromEntries(FIGURES.map((figure) => [figure, median(valuesOf(figure))])) as Figures;
  return { ...medians, runs: finished.length, pace: paceOf(job, valuesOf("seconds")) };
}

function paceOf(job: Run, durations: number[]): Pace {
  const usual = usualOf(durations);
  if (!usual || job.seconds === null) return "usual";
  const score = robustScore(job.seconds, usual, Math.max(1, usual.median * LEAST_SPREAD));
  if (score >= UNUSUAL_SPREADS) return "slower";
  return score <= -UNUSUAL_SPREADS && ranToTheEnd(job) ? "faster" : "usual";
}
