import { and, desc, eq, lte } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { type Anchors, refreshAnchors } from "@/db/purge/anchors";
import { isAmong, surveyJobs } from "@/db/purge/survey-jobs";
import { type TakenRows, takeRows } from "@/db/purge/take-rows";
import type { Family } from "@/db/purge/target";
import { type PlannedJob, plannedJobs } from "@/db/schema/retention";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { type KeepReason, type KeepRules, reasonToKeep, type SurveyedJob } from "@/lib/retention/keep-rules";
import { jobCutoffs } from "@/services/purge/plan/plan-jobs";
import { limitsOf } from "./pace";
import type { PurgeRun } from "./purge-run";

/** Deletes the planned jobs that may still go, from where the purge has got to. */
export async function purgeJobs(run: PurgeRun): Promise<void> {
  const anchors = new Map<Family, Anchors>();
  for await (const { family, jobs } of jobBatches(run)) {
    if (run.shouldStop) return;
    const ids = jobs.map(([id]) => id);
    const span = { stream: family.stream, fromId: ids[0] ?? 0, toId: ids.at(-1) ?? 0 };
    const jobsDone = run.purge.progress.jobsDone + jobs.length;

    await run.runBatch({ span, hours: null, jobsDone }, async (tx, pins) => {
      const [current, surveyed] = await Promise.all([
        refreshAnchors(tx, family, anchors.get(family)),
        surveyJobs(tx, family, ids),
      ]);
      anchors.set(family, current);
      const cutoffs = jobCutoffs(run.purge.plan.cutoffs, family.stream);
      const { going, skippedJobs } = recheck(jobs, surveyed, {
        now: Date.now(),
        cutoffs,
        anchors: current.reasons,
        pins,
      });
      return { taken: await takeJobs(tx, family, going), skippedJobs };
    });
  }
}

async function* jobBatches(run: PurgeRun): AsyncGenerator<{ family: Family; jobs: PlannedJob[] }> {
  for (let position = run.purge.progress.jobsDone; ; ) {
    const [page] = await store()
      .select()
      .from(plannedJobs)
      .where(and(eq(plannedJobs.purgeId, run.purge.id), lte(plannedJobs.position, position)))
      .orderBy(desc(plannedJobs.position))
      .limit(1);
    const remaining = page?.jobs.slice(position - page.position) ?? [];
    if (remaining.length === 0) return;
    const family = run.target.families.find(({ stream }) => stream === page?.stream);
    if (!family) throw new Problem("conflict", `The ${run.target.place} has lost its table of jobs since the preview.`);

    for (const jobs of cut(remaining, limitsOf(family, run.pace))) yield { family, jobs };
    position += remaining.length;
  }
}

function* cut(jobs: PlannedJob[], limits: { bytes: number; jobs: number }): Generator<PlannedJob[]> {
  let batch: PlannedJob[] = [];
  let bytes = 0;
  for (const job of jobs) {
    const [, , jobBytes] = job;
    if (batch.length > 0 && (bytes + jobBytes > limits.bytes || batch.length >= limits.jobs)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(job);
    bytes += jobBytes;
  }
  yield batch;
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
    const expected = jobs.reduce((sum, job) => sum + (job.rows[index] ?? 0), 0);
    if (expected === 0) continue;
    const rows = await takeRows(tx, table, isAmong(table.jobId, ids));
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
