import { sumBy } from "es-toolkit/math";
import { isAnyRawId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { type Anchors, refreshAnchors } from "@/db/purge/anchors";
import { surveyJobs } from "@/db/purge/survey-jobs";
import { type TakenRows, takeRows } from "@/db/purge/take-rows";
import type { Family } from "@/db/purge/target";
import type { PlannedJob } from "@/db/schema/retention";
import { Problem } from "@/lib/problem";
import { type KeepReason, type KeepRules, reasonToKeep, type SurveyedJob } from "@/lib/retention/keep-rules";
import type { Plan } from "@/lib/retention/purge";
import { jobCutoffs } from "@/services/purge/plan/plan-jobs";
import type { PlannedBatch } from "./purge-run";

/** A batch that looks at its jobs afresh and takes those that may still go. Batches share what they know of anchors. */
export function jobBatch(
  plan: Plan,
  family: Family,
  jobs: PlannedJob[],
  known: { anchors: Anchors },
): Omit<PlannedBatch, "jobsDone"> {
  const ids = jobs.map(([id]) => id);
  return {
    span: { stream: family.stream, fromId: ids[0] ?? 0, toId: ids.at(-1) ?? 0 },
    hours: null,
    async take(tx, pins): ReturnType<PlannedBatch["take"]> {
      const [anchors, surveyed] = await Promise.all([
        refreshAnchors(tx, family, known.anchors),
        surveyJobs(tx, family, ids),
      ]);
      known.anchors = anchors;
      const rules = {
        now: Date.now(),
        cutoffs: jobCutoffs(plan.cutoffs, family.stream),
        anchors: anchors.reasons,
        pins,
      };
      const { going, skippedJobs } = recheck(jobs, surveyed, rules);
      return { taken: await takeJobs(tx, family, going), skippedJobs };
    },
  };
}

function recheck(
  planned: PlannedJob[],
  surveyed: SurveyedJob[],
  rules: KeepRules,
): { going: SurveyedJob[]; skippedJobs: Partial<Record<KeepReason, number>> } {
  const present = new Map(surveyed.map((job) => [job.id, job]));
  const going: SurveyedJob[] = [];
  const skippedJobs: Partial<Record<KeepReason, number>> = {};
  for (const plan of planned) {
    const job = present.get(plan[0]);
    const reason = job ? (reasonToKeep(job, rules) ?? (isAsPlanned(job, plan) ? null : "changed")) : "gone";
    if (reason) skippedJobs[reason] = (skippedJobs[reason] ?? 0) + 1;
    else if (job) going.push(job);
  }
  return { going, skippedJobs };
}

function isAsPlanned(job: SurveyedJob, [, startedAt, , ...rows]: PlannedJob): boolean {
  return job.startedAt === startedAt && job.rows.every((count, index) => count <= (rows[index] ?? 0));
}

/** Children first, which suits foreign keys with or without a cascade. */
async function takeJobs(tx: Transaction, { tables }: Family, jobs: SurveyedJob[]): Promise<TakenRows[]> {
  const ids = jobs.map((job) => job.id);
  const taken: TakenRows[] = [];
  for (const [index, table] of [...tables.entries()].reverse()) {
    const expected = sumBy(jobs, (job) => job.rows[index] ?? 0);
    if (expected === 0) continue;
    const rows = await takeRows(tx, table, isAnyRawId(table.jobId, ids));
    if (rows.rows !== expected) {
      throw new Problem(
        "conflict",
        `A trigger or foreign key changed ${table.label} within a batch, so it was rolled back.`,
      );
    }
    taken.unshift(rows);
  }
  return taken;
}
