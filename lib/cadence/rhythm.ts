import { DAY } from "@/lib/time/duration";
import { latenessOf, type Patience, score } from "./backtest";
import type { Beat } from "./beat";
import { WEEK } from "./clock";
import { bestFit, type Fit } from "./fit";
import { type History, historyOf, newest, spanOf } from "./history";

const FEWEST_STARTS = 5;
const ENOUGH_STARTS = 12;
const MAX_REGULAR_ERROR = 0.75;
const MAX_ERROR_AFTER_CHANGE = 0.45;
const ALARMS_THAT_SUGGEST_CHANGE = 3;

/** What learning reads: the starts within `span` of the last one, but no fewer and no more than these. */
export const RHYTHM_HISTORY = { span: 5 * WEEK, fewest: 2 * ENOUGH_STARTS, most: 12_000 };

/** Ever shorter stretches of recent history, in which a new schedule may show. */
const RECENT = [
  { span: 9 * DAY, count: ENOUGH_STARTS },
  { span: 3.5 * DAY, count: ENOUGH_STARTS },
  { span: 0, count: ENOUGH_STARTS },
  { span: 0, count: FEWEST_STARTS },
];

export type Rhythm =
  | { kind: "unknown" }
  | { kind: "irregular"; longestGap: number }
  | { kind: "regular"; beat: Beat; rivals: Beat[]; patience: Patience };

/**
 * Learns from start times in ascending order. The present plays no part, so a config that has been silent for
 * weeks keeps the rhythm that it had.
 */
export function learnRhythm(starts: readonly number[], likeliestZone: string): Rhythm {
  const history = historyOf(newest(starts, RHYTHM_HISTORY.span, RHYTHM_HISTORY.fewest));
  const needed = spanOf(history) > DAY ? FEWEST_STARTS : ENOUGH_STARTS;
  if (history.starts.length < needed) return { kind: "unknown" };

  let fit = bestFit(history, likeliestZone);
  for (const { span, count } of RECENT) {
    const recent = newest(history.starts, span, count);
    if (recent.length < history.starts.length) fit = followChange(fit, historyOf(recent), likeliestZone);
  }

  if (fit.error <= MAX_REGULAR_ERROR) {
    return { kind: "regular", beat: fit.beat, rivals: fit.rivals, patience: fit.patience };
  }
  if (history.starts.length < ENOUGH_STARTS || spanOf(history) < WEEK) return { kind: "unknown" };
  return { kind: "irregular", longestGap: Math.max(...history.gaps) };
}

/** A schedule has changed when the old rhythm keeps failing on recent starts and another one explains them. */
function followChange(old: Fit, recent: History, likeliestZone: string): Fit {
  const { error, alarms } = score(old.beat, old.patience, recent, latenessOf(old.beat, recent));
  const keepsAlarming = alarms >= ALARMS_THAT_SUGGEST_CHANGE && old.error <= MAX_REGULAR_ERROR;
  const keepsMissing = error > MAX_ERROR_AFTER_CHANGE && recent.starts.length >= ENOUGH_STARTS;
  if (!keepsAlarming && !keepsMissing) return old;

  const fresh = bestFit(recent, likeliestZone);
  const isQuieter = keepsAlarming && fresh.alarms <= alarms / 2 && fresh.error <= MAX_ERROR_AFTER_CHANGE;
  const isCloser = keepsMissing && fresh.alarms <= alarms && fresh.error <= error / 3;
  return isQuieter || isCloser ? fresh : old;
}
