import { MINUTE } from "@/lib/time/duration";
import { at, every, firings, type Schedule, WEEKDAYS } from "./schedules";

type Setting = { zone: string; from: number; changeAt: number; to: number; random: () => number };

export type Scenario = {
  name: string;
  planned: (setting: Setting) => number[];
  /** The most minutes by which a start is delayed. */
  jitter: number;
  /** The most that a config skips of its runs. An alarm for a skipped run counts as false. */
  skipShare: number;
  /** The fewest and the most runs that a planted gap removes. */
  gap: [number, number];
};

const OFFICE = { from: 8, to: 18, days: WEEKDAYS };
const FREQUENT = { jitter: 2, skipShare: 0.03, gap: [5, 40] } satisfies Partial<Scenario>;
const HOURLY = { jitter: 8, skipShare: 0.02, gap: [3, 12] } satisfies Partial<Scenario>;
const RARE = { jitter: 45, skipShare: 0, gap: [1, 3] } satisfies Partial<Scenario>;

function fixed(schedule: Schedule): Scenario["planned"] {
  return ({ zone, from, to }) => firings(schedule, zone, from, to);
}

function changing(before: Schedule, after: Schedule): Scenario["planned"] {
  return ({ zone, from, changeAt, to }) => [
    ...firings(before, zone, from, changeAt),
    ...firings(after, zone, changeAt, to),
  ];
}

/** A script that sleeps between runs, and so follows no clock. */
function loop(minutes: number): Scenario["planned"] {
  return ({ from, to, random }) => {
    const times = [];
    for (let time = from; time < to; time += minutes * MINUTE * (0.9 + 0.2 * random())) times.push(time);
    return times;
  };
}

export const SCENARIOS: Scenario[] = [
  { name: "every 15 minutes", planned: fixed(every(15)), ...FREQUENT },
  { name: "every 30 minutes on weekdays", planned: fixed(every(30, { days: WEEKDAYS })), ...FREQUENT },
  { name: "every 15 minutes in office hours", planned: fixed(every(15, OFFICE)), ...FREQUENT },
  { name: "hourly", planned: fixed(every(60)), ...HOURLY },
  { name: "hourly in office hours", planned: fixed(every(60, OFFICE)), ...HOURLY },
  { name: "every 4 hours", planned: fixed(every(240)), ...HOURLY, skipShare: 0.01, gap: [2, 6] },
  { name: "twice a day", planned: fixed(at([6, 20])), ...RARE },
  { name: "nightly", planned: fixed(at([2])), ...RARE },
  { name: "weeknights", planned: fixed(at([23.5], WEEKDAYS)), ...RARE },
  { name: "weekly", planned: fixed(at([3], [0])), ...RARE, gap: [1, 1] },
  { name: "a loop of about 22 minutes", planned: loop(22), ...FREQUENT, jitter: 0 },
  { name: "15 minutes, then hourly", planned: changing(every(15), every(60)), ...HOURLY, jitter: 2, gap: [5, 12] },
  { name: "hourly, then 15 minutes", planned: changing(every(60), every(15)), ...FREQUENT },
  { name: "nightly, then five hours later", planned: changing(at([1]), at([6])), ...RARE },
  { name: "all day, then office hours", planned: changing(every(30), every(30, OFFICE)), ...FREQUENT },
];
