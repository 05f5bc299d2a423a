import { and, desc, eq, lte } from "drizzle-orm";
import type { Anchors } from "@/db/purge/anchors";
import type { Family } from "@/db/purge/target";
import { type PlannedJob, plannedJobs } from "@/db/schema/retention";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { jobBatch } from "./job-batch";
import { batchesAtOnce, limitsOf } from "./pace";
import type { PurgeRun } from "./purge-run";

/** Deletes the planned jobs that may still go, from where the purge has got to. */
export async function purgeJobs(run: PurgeRun): Promise<void> {
  const anchors = new Map<Family, Anchors>();
  const sideBySide = batchesAtOnce(run.target, run.pace);
  while (!run.shouldStop) {
    const page = await nextPage(run);
    if (!page) return;
    let { jobsDone } = run.purge.progress;
    const batches = [...cut(page.jobs, limitsOf(page.family, run.pace))].map((jobs) => {
      jobsDone += jobs.length;
      return { ...jobBatch(run.purge.plan, page.family, jobs, anchors), jobsDone };
    });
    while (batches.length > 0 && !run.shouldStop) await run.runBatches(batches.splice(0, sideBySide));
  }
}

/** The next few thousand of the planned jobs that are still to do. */
async function nextPage({ purge, target }: PurgeRun): Promise<{ family: Family; jobs: PlannedJob[] } | null> {
  const { jobsDone } = purge.progress;
  const [page] = await store()
    .select()
    .from(plannedJobs)
    .where(and(eq(plannedJobs.purgeId, purge.id), lte(plannedJobs.position, jobsDone)))
    .orderBy(desc(plannedJobs.position))
    .limit(1);
  const jobs = page?.jobs.slice(jobsDone - page.position) ?? [];
  if (jobs.length === 0) return null;
  const family = target.families.find(({ stream }) => stream === page?.stream);
  if (!family) throw new Problem("conflict", `The ${target.place} has lost its table of jobs since the preview.`);
  return { family, jobs };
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
