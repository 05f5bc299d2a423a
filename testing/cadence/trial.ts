import { expectNext } from "@/lib/cadence/expectation";
import { learnRhythm, type Rhythm } from "@/lib/cadence/rhythm";
import { DAY, MINUTE } from "@/lib/time/duration";
import { Random } from "@/services/demo/generator/random";
import type { Scenario } from "./scenarios";

const ZONES = ["UTC", "America/Los_Angeles", "Europe/Berlin", "Asia/Tokyo", "Asia/Kolkata", "Australia/Melbourne"];
const MONTH = 30 * DAY;
const WATCHED_MONTHS = 4;
const MANUAL_RUNS_A_MONTH = 4;
/** Relearning after every start would take hours. Before any longer gap, where alarms arise, it is always done. */
const SHORT_GAP = 70 * MINUTE;
const RELEARN_EVERY = 100;

export type Outcome = { planted: number; found: number; falseAlarms: number; months: number };

type Gap = { from: number; to: number };

export function runTrials(scenario: Scenario, seed: number, configs: number): Outcome[] {
  const random = new Random(seed, ...Buffer.from(scenario.name));
  return Array.from({ length: configs }, () => runTrial(scenario, () => random.next()));
}

/** Replays one invented config, with a gap planted each month, knowing at each start only the starts before it. */
function runTrial(scenario: Scenario, random: () => number): Outcome {
  const from = Date.UTC(2025, 0, 1) + Math.floor(random() * 365 * DAY);
  const watchFrom = from + 1.5 * MONTH;
  const to = watchFrom + WATCHED_MONTHS * MONTH;
  const zone = ZONES[Math.floor(random() * ZONES.length)] ?? "UTC";
  const planned = scenario.planned({ zone, from, changeAt: watchFrom + random() * 3 * MONTH, to, random });
  const gaps = Array.from({ length: WATCHED_MONTHS }, (_, month) =>
    plantGap(planned, watchFrom + (month + 0.6 * random()) * MONTH, scenario, random),
  );

  const skipShare = scenario.skipShare * random();
  const scheduled = planned
    .filter((time) => random() >= skipShare && !gaps.some((gap) => time >= gap.from && time <= gap.to))
    .map((time) => time + random() * scenario.jitter * MINUTE);
  const manual = Array.from(
    { length: (MANUAL_RUNS_A_MONTH * (to - from)) / MONTH },
    () => from + random() * (to - from),
  );
  const silences = overdueSilences(
    [...scheduled, ...manual].sort((a, b) => a - b),
    watchFrom,
  );

  const overlap = (a: Gap, b: Gap) => a.from <= b.to && b.from <= a.to;
  return {
    planted: gaps.length,
    found: gaps.filter((gap) => silences.some((silence) => overlap(gap, silence))).length,
    falseAlarms: silences.filter((silence) => !gaps.some((gap) => overlap(gap, silence))).length,
    months: WATCHED_MONTHS,
  };
}

export function addUp(outcomes: Outcome[]): { planted: number; foundShare: number; falseAlarmsAMonth: number } {
  const sum = (key: keyof Outcome) => outcomes.reduce((total, outcome) => total + outcome[key], 0);
  return {
    planted: sum("planted"),
    foundShare: sum("found") / sum("planted"),
    falseAlarmsAMonth: sum("falseAlarms") / sum("months"),
  };
}

function plantGap(planned: number[], after: number, { gap: [fewest, most] }: Scenario, random: () => number): Gap {
  const runs = fewest + Math.floor(random() * (most - fewest + 1));
  const removed = planned.filter((time) => time >= after).slice(0, runs);
  return { from: Math.min(...removed), to: Math.max(...removed) };
}

/** The stretches between two starts in which the config was called overdue. Its zone is never given away. */
function overdueSilences(starts: number[], watchFrom: number): Gap[] {
  const silences: Gap[] = [];
  let rhythm: Rhythm = { kind: "unknown" };
  for (const [index, start] of starts.entries()) {
    const next = starts[index + 1];
    if (start < watchFrom || next === undefined) continue;
    const isOverdue = () => (expectNext(rhythm, { start, activeUntil: start }).overdueAfter ?? next) < next;
    if (next - start > SHORT_GAP || index % RELEARN_EVERY === 0 || isOverdue()) {
      rhythm = learnRhythm(starts.slice(0, index + 1), "UTC");
    }
    if (isOverdue()) silences.push({ from: start, to: next });
  }
  return silences;
}
