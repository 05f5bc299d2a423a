import { DAY, HOUR } from "@/lib/time/duration";
import { cycle, type Random } from "@/services/demo/generator/random";
import type { Config, JobPlot, Slot, Story, TableProfile } from "@/services/demo/generator/story";
import { expiredSession, PASSING_FAULTS, valueTooLong } from "./faults";
import { MEDIC_TOOLS } from "./medic-tools";
import { MARKETING_TABLES, SALES_TABLES, SETUP_TABLES, SUPPORT_TABLES } from "./salesforce-tables";
import { addSomeColumn } from "./statements";

/** Every job has 20 tables and 20 field changes, and one job in 50 has 12 tracebacks. */
const WORKLOADS = {
  small: { jobs: 5000, days: 120 },
  standard: { jobs: 100_000, days: 1095 },
  large: { jobs: 1_000_000, days: 1095 },
};

export type Workload = keyof typeof WORKLOADS;

const CONFIG_NAMES = ["sales", "service", "marketing", "finance", "operations"];
const TABLES_PER_CONFIG = 60;
const TABLES_PER_JOB = 20;
const JOBS_PER_TROUBLED_JOB = 50;
const TRACEBACKS_PER_TROUBLED_JOB = 12;
const JOBS_PER_STATEMENT = 97;
const MODELS = [...SALES_TABLES, ...SUPPORT_TABLES, ...MARKETING_TABLES, ...SETUP_TABLES];
const FAULTS = [...PASSING_FAULTS, expiredSession, valueTooLong];

/** An even history of exact size, whose last job starts one interval before `end`. */
export function workloadStory(workload: Workload, end: Date, seed = 1): Story {
  const { jobs, days } = WORKLOADS[workload];
  const interval = (days * DAY) / jobs;
  const begins = end.getTime() - days * DAY;
  const versionAt = (time: number): string => `11.${55 + Math.floor((time - begins) / (122 * DAY))}.1`;
  return {
    seed,
    begins,
    configs: CONFIG_NAMES.map((name, index) => ({
      name,
      every: interval * CONFIG_NAMES.length,
      offset: interval * index,
      runsAt: (time) => time < end.getTime(),
      threads: 5,
      tables: Array.from({ length: TABLES_PER_CONFIG }, (_, table) =>
        profile(index * TABLES_PER_CONFIG + table, interval),
      ),
      tablesPerJob: TABLES_PER_JOB,
    })),
    plotJob: (slot, random) => ({ version: versionAt(slot.start), twist: twists(slot, random) }),
    medicTools: MEDIC_TOOLS,
    plotMedic: (slot) => ({ version: versionAt(slot.start), status: "Finished" }),
  };
}

/** Traffic is capped by the interval, so that a job ends well before the next one starts. */
function profile(index: number, interval: number): TableProfile {
  const model = cycle(MODELS, index);
  const name = index < MODELS.length ? model.name : `Custom_Object_${String(index).padStart(3, "0")}__c`;
  return { ...model, name, perHour: Math.min(model.perHour, model.perMinute / 2) * Math.min(1, (8 * interval) / HOUR) };
}

function twists(slot: Slot<Config>, random: Random): JobPlot["twist"] {
  const isTroubled = slot.run % JOBS_PER_TROUBLED_JOB === ((slot.id - 1) % CONFIG_NAMES.length) * 10;
  const alteredPosition = slot.id % JOBS_PER_STATEMENT === 0 ? random.integer(0, TABLES_PER_JOB - 1) : null;
  return (table, position) => ({
    fieldChanges: { first: slot.run, count: 1 },
    faults: isTroubled && position < TRACEBACKS_PER_TROUBLED_JOB ? [random.pick(FAULTS)] : undefined,
    statement: position === alteredPosition ? addSomeColumn(table.name, random) : undefined,
  });
}
