import { randomInt } from "node:crypto";
import { formatPercent } from "@/lib/format";
import { SCENARIOS } from "@/testing/cadence/scenarios";
import { addUp, type Outcome, runTrials } from "@/testing/cadence/trial";

// How well overdue detection does on invented histories. Give a seed to repeat a run; otherwise it draws a new one.
const CONFIGS_A_SCENARIO = 20;
const seed = Number(process.argv[2] ?? randomInt(2 ** 31));

function row(schedule: string, outcomes: Outcome[]): Record<string, string | number> {
  const { planted, foundShare, falseAlarmsAMonth } = addUp(outcomes);
  return { schedule, planted, found: formatPercent(foundShare), "false alarms a month": falseAlarmsAMonth.toFixed(2) };
}

const results = SCENARIOS.map((scenario) => ({ scenario, outcomes: runTrials(scenario, seed, CONFIGS_A_SCENARIO) }));
const everything = results.flatMap(({ outcomes }) => outcomes);
console.log(`Seed ${seed}`);
console.table([...results.map(({ scenario, outcomes }) => row(scenario.name, outcomes)), row("all", everything)]);
