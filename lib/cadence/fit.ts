import { DAY } from "@/lib/time/duration";
import { latenessOf, learnPatience, type Patience, type Score, score } from "./backtest";
import type { Beat } from "./beat";
import { distinctClocks, WEEK } from "./clock";
import { type History, spanOf } from "./history";
import { dailyTimetable, WEEKLY_NEEDS, weeklyTimetable } from "./timetable";

const COST_OF_AN_ALARM_A_WEEK = 1;
/** A timetable that fits about as well wins, because a manual run doesn't shift it. */
const COST_OF_AN_INTERVAL = 0.3;
const LONGEST_TIMETABLE_GAP = 8 * DAY;

export type Fit = Score & {
  beat: Beat;
  /** The same timetable on other clocks that the history can't rule out, near a change to or from daylight saving. */
  rivals: Beat[];
  patience: Patience;
  cost: number;
};

/** Tries an interval, a daily and a weekly timetable on the history, and keeps what would have predicted it best. */
export function bestFit(history: History, likeliestZone: string): Fit {
  const { usualGap } = history;
  const interval = judge({ every: usualGap, tolerance: Math.max(history.tolerance, usualGap / 8) }, history, 0);
  const fits = [{ ...interval, cost: interval.cost + COST_OF_AN_INTERVAL }];
  const span = spanOf(history);
  if (span > DAY && usualGap < LONGEST_TIMETABLE_GAP) {
    const zones = distinctClocks(likeliestZone, history.first, history.last + LONGEST_TIMETABLE_GAP);
    const daily = zones.map((zone) => judge(dailyTimetable(history, zone), history, DAY / span));
    fits.push(bestClock(daily, history));
    // Unless alarms recur, days of the week have nothing to add.
    if (span >= WEEKLY_NEEDS && daily.every((fit) => fit.alarms > 1)) {
      const weekly = zones.map((zone) => judge(weeklyTimetable(history, zone), history, WEEK / span));
      fits.push(bestClock(weekly, history));
    }
  }
  return cheapest(fits);
}

/** A timetable drawn from five weeks matches a fifth of even random starts: that share is its `flattery`. */
function judge(beat: Beat, history: History, flattery: number): Fit {
  const lateness = latenessOf(beat, history);
  const patience = learnPatience(beat, history, lateness);
  const { error, alarms } = score(beat, patience, history, lateness);
  const alarmsAWeek = (alarms * WEEK) / Math.max(spanOf(history), DAY);
  const cost = error + flattery + alarmsAWeek * COST_OF_AN_ALARM_A_WEEK;
  const isEmpty = "slots" in beat && beat.slots.length === 0;
  return { beat, rivals: [], patience, error: error + flattery, alarms, cost: isEmpty ? Infinity : cost };
}

function bestClock(fits: Fit[], history: History): Fit {
  const lowest = cheapest(fits);
  const oneStart = 1 / history.gaps.length;
  const [best = lowest, ...rivals] = fits.filter((fit) => fit.cost <= lowest.cost + oneStart / 4);
  return { ...best, rivals: rivals.map((rival) => rival.beat) };
}

function cheapest(fits: Fit[]): Fit {
  return fits.reduce((best, fit) => (fit.cost < best.cost ? fit : best));
}
