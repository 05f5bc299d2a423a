import * as z from "zod";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { readAge } from "./age";

const MAX_TABLE_NAMES = 2000;

/** The ages of a policy, as the form labels them. */
export const AGE_LABELS = {
  jobs: "Jobs",
  jobsWithExceptions: "Jobs with exceptions",
  medic: "Medic runs",
  ddl: "DDL log",
  fieldHistory: "Field history",
};

export type AgeName = keyof typeof AGE_LABELS;

/** Null where nothing is purged. */
export type Cutoffs = Record<AgeName, string | null>;

const ageSchema = textSchema(64).trim();

const tableNamesSchema = z.preprocess(
  (value) => String(value).match(/[^\s,;]+/g) ?? [],
  z.array(textSchema(255)).min(1, "must name a table, or be left empty").max(MAX_TABLE_NAMES),
);

export const policySchema = z.object({
  jobs: ageSchema.optional(),
  jobsWithExceptions: ageSchema.optional(),
  medic: ageSchema.optional(),
  ddl: ageSchema.optional(),
  fieldHistory: ageSchema.optional(),
  fieldHistoryTables: tableNamesSchema.optional(),
});

export type Policy = z.output<typeof policySchema>;

/** What a policy means at one moment. Refuses a policy that makes no sense, with the reason. */
export function cutoffsOf(policy: Policy, now: Date): Cutoffs {
  const [jobs = null, jobsWithExceptions, medic, ddl = null, fieldHistory = null] = (
    ["jobs", "jobsWithExceptions", "medic", "ddl", "fieldHistory"] as const
  ).map((name) => cutoffOf(policy, name, now));

  if (jobsWithExceptions && (!jobs || jobsWithExceptions > jobs)) {
    throw new Problem(
      "invalid",
      "The age for jobs with exceptions needs an age for jobs, and must be at least as long.",
    );
  }
  if (policy.fieldHistoryTables && !fieldHistory) {
    throw new Problem("invalid", "Tables of field history are named, but field history has no age.");
  }
  if (!(jobs || medic || ddl || fieldHistory)) throw new Problem("invalid", "Give an age, such as 90d.");
  return { jobs, jobsWithExceptions: jobsWithExceptions ?? jobs, medic: medic ?? jobs, ddl, fieldHistory };
}

function cutoffOf(policy: Policy, name: AgeName, now: Date): string | undefined {
  const age = policy[name];
  if (age === undefined) return undefined;
  const reading = readAge(age, now);
  if ("refusal" in reading) throw new Problem("invalid", `${AGE_LABELS[name]}: the age "${age}" ${reading.refusal}.`);
  return reading.cutoff.toISOString();
}

/** `Jobs 90d, DDL log 1y` */
export function describePolicy(policy: Policy): string {
  const ages = Object.entries(AGE_LABELS).flatMap(([name, label]) => {
    const age = policy[name as AgeName];
    return age ? [`${label} ${age}`] : [];
  });
  const tables = policy.fieldHistoryTables ? ` (${policy.fieldHistoryTables.join(", ")})` : "";
  return ages.join(", ") + tables;
}
