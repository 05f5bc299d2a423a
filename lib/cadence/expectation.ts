import { Cron } from "croner";
import { SECOND } from "@/lib/time/duration";
import { type Beat, dueAfter, dueAfterSkips } from "./beat";
import type { Rhythm } from "./rhythm";

/** A config with no rhythm is overdue once it has been silent for this many times its longest gap. */
const IRREGULAR_PATIENCE = 3;
/** A scheduler's clock may run a little ahead of the database's. */
const EARLY_START = 30 * SECOND;

/** A schedule that an admin set, in place of the learned rhythm. */
export type CronSchedule = { kind: "cron"; cron: string; zone: string; grace: number };

export type Cadence = Rhythm | CronSchedule;

export type Expectation = { nextExpected: number | null; overdueAfter: number | null };

/** When a config's newest job started, and when it last showed life. */
export type LastRun = { start: number; activeUntil: number };

/** Runs that fell due while the last job was still working aren't missed: most schedulers skip them. */
export function expectNext(cadence: Cadence, last: LastRun): Expectation {
  switch (cadence.kind) {
    case "unknown":
      return { nextExpected: null, overdueAfter: null };
    case "irregular":
      return { nextExpected: null, overdueAfter: last.activeUntil + IRREGULAR_PATIENCE * cadence.longestGap };
    case "cron": {
      const after = new Date(Math.max(last.start + EARLY_START, last.activeUntil));
      const due = new Cron(cadence.cron, { timezone: cadence.zone }).nextRun(after)?.getTime() ?? null;
      return { nextExpected: due, overdueAfter: due === null ? null : due + cadence.grace };
    }
    case "regular": {
      const { beat, rivals, patience } = cadence;
      const deadlines = [beat, ...rivals].map((each) => dueAfterSkips(each, busyUntil(each, last), patience.skips));
      return {
        nextExpected: dueAfter(beat, busyUntil(beat, last)),
        overdueAfter: Math.max(...deadlines) + patience.slack,
      };
    }
  }
}

/** The time from which to look for the next due run. */
function busyUntil(beat: Beat, { start, activeUntil }: LastRun): number {
  if (dueAfter(beat, start) > activeUntil) return start;
  return "every" in beat ? activeUntil : activeUntil - beat.tolerance;
}
