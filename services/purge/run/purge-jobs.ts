import { and, desc, eq, lte } from "drizzle-orm";
import { readAnchors } from "@/db/purge/anchors";
import type { Family } from "@/db/purge/target";
import { readTarget } from "@/db/purge/transaction";
import { type PlannedJob, plannedJobs } from "@/db/schema/retention";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";
import { jobBatch } from "./job-batch";
import { limitsOf } from "./pace";
import type { PlannedBatch, PurgeRun } from "./purge-run";

/** Deletes the planned jobs that may still go, from where the purge has got to. */
export async function purgeJobs(run: PurgeRun): Promise<void> {
  while (!run.shouldStop) {
    const page = await nextPage(run, run.purge.progress.jobsDone);
    if (!page) return;
    await run.runBatches(batchesOfFamily(run, page.family));
  }
}

async function* batchesOfFamily(run: PurgeRun, family: Family): AsyncGenerator<PlannedBatch> {
  const known = { anchors: await readTarget(run.target, (tx) => readAnchors(tx, family)) };
  let { jobsDone } = run.purge.progress;
  for (let page = await nextPage(run, jobsDone); page?.family === family; page = await nextPage(run, jobsDone)) {
    for (const jobs of cut(page.jobs, limitsOf(family, run.pace))) {
      jobsDone += jobs.length;
      yield { ...jobBatch(run.purge.plan, family, jobs, known), jobsDone };
    }
  }
}

/** The next few thousand of the planned jobs. */
async function nextPage(
  { purge, target }: PurgeRun,
  jobsDone: number,
): Promise<{ family: Family; jobs: PlannedJob[] } | null> {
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
