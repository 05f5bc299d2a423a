import { sumBy } from "es-toolkit/math";
import { median } from "@/lib/statistics";
import { DAY, HOUR, MINUTE } from "@/lib/time/duration";
import { type Beat, dueAfter, dueAfterSkips } from "./beat";
import type { History } from "./history";

const MIN_SLACK = 5 * MINUTE;
const PUNCTUAL_SLACK = 2 * HOUR;
/** About four standard deviations. */
const SLACK_IN_MEDIAN_ERRORS = 6;
const MAX_SKIPS = 3;
/** A run that comes more rarely than this is missed the first time, however often that has happened before. */
const MAX_SKIPPED_TIME = 6.5 * HOUR;
/** One that comes more often than this may always skip once: schedulers do when the previous job is still running. */
const FREQUENT = 45 * MINUTE;
const CHANCE_ALARMS_A_MONTH = 0.1;
/** Less than that of a late run: people start jobs by hand without changing the schedule. */
const ERROR_OF_AN_EXTRA_RUN = 0.8;

/** How much lateness is normal: whole skipped runs, then some time. */
export type Patience = { skips: number; slack: number };

export type Score = {
  /** From 0, when every start came at its due time, to 1, when none came near it. */
  error: number;
  /** How often the config would have been called overdue. */
  alarms: number;
};

/** How long after its due time each start but the first came. Negative for an early or extra one. */
export function latenessOf(beat: Beat, { starts, gaps }: History): number[] {
  return gaps.map((gap, index) => {
    const start = starts[index] ?? 0;
    return start + gap - dueAfter(beat, start);
  });
}

export function learnPatience(beat: Beat, history: History, lateness: number[]): Patience {
  const { usualGap } = history;
  const strays = lateness.map(Math.abs).filter((stray) => stray < beat.tolerance);
  const scatter = SLACK_IN_MEDIAN_ERRORS * (median(strays) ?? 0);
  const least = "every" in beat ? beat.tolerance : Math.min(usualGap / 2, PUNCTUAL_SLACK);
  const slack = Math.max(MIN_SLACK, least, Math.min(scatter, usualGap / 2));

  const alarmsWith = (skips: number): number => countAlarms(beat, { skips, slack }, history, lateness);
  const skipChance = (alarmsWith(0) - alarmsWith(1)) / lateness.length;
  const runsAMonth = (30 * DAY) / usualGap;
  const mostSkips = Math.min(MAX_SKIPS, Math.floor(MAX_SKIPPED_TIME / usualGap));
  let skips = usualGap < FREQUENT ? 1 : 0;
  while (skips < mostSkips && runsAMonth * skipChance ** (skips + 1) > CHANCE_ALARMS_A_MONTH) skips++;
  return { skips, slack };
}

export function score(beat: Beat, patience: Patience, history: History, lateness: number[]): Score {
  const errorOf = (late: number): number =>
    late < -beat.tolerance ? ERROR_OF_AN_EXTRA_RUN : Math.min(1, Math.abs(late) / beat.tolerance);
  const errors = sumBy(lateness, errorOf);
  return { error: errors / lateness.length, alarms: countAlarms(beat, patience, history, lateness) };
}

function countAlarms(beat: Beat, { skips, slack }: Patience, { starts }: History, lateness: number[]): number {
  const alarms = lateness.filter(
    (late, index) => late > slack && (starts[index + 1] ?? 0) > dueAfterSkips(beat, starts[index] ?? 0, skips) + slack,
  );
  return alarms.length;
}
