import { type SQL, sql } from "drizzle-orm";
import { sumBy } from "es-toolkit/math";
import { assertUnmoved } from "@/db/purge/blocks";
import type { PurgeTable } from "@/db/purge/purge-table";
import { readSpan } from "@/db/purge/survey-jobs";
import { existedAt, familyOf, surveyHours, sweptRows, tableOf } from "@/db/purge/sweep";
import { sweepBatches } from "@/db/purge/sweep-batches";
import { takeRows } from "@/db/purge/take-rows";
import type { Target } from "@/db/purge/target";
import { readTarget } from "@/db/purge/transaction";
import type { PlannedSweep } from "@/lib/retention/purge";
import type { Batch } from "@/services/purge/archive/manifest";
import type { PlannedBatch, PurgeRun } from "./purge-run";

/** Deletes those of a sweep's rows that the preview saw. What is still there is what remains to do. */
export async function purgeSweep(run: PurgeRun, sweep: PlannedSweep): Promise<void> {
  const { target } = run;
  const table = tableOf(target, sweep.table);
  const where = sql`${sweptRows(target, sweep)} and ${existedAt(run.purge.plan.snapshot)}`;
  const { hours, files } = await surveyHours(target, table, where);

  // If somebody has deleted a job since, its rows are orphans that the preview didn't count. All wait for the next purge.
  const remaining = sweep.rows - (run.purge.progress.swept[sweep.table] ?? 0);
  if (sumBy(hours, (hour) => hour.rows) > remaining) return;

  // These rows are narrow, so the same bytes would be many more deletions.
  const batchBytes = run.pace.batchBytes / 3;
  async function* batches(): AsyncGenerator<PlannedBatch> {
    for await (const batch of sweepBatches(target, table, { where, hours, batchBytes })) {
      const take: PlannedBatch["take"] = async (tx) => {
        await tx.execute(sql`set local enable_seqscan = off`);
        const taken = await takeRows(tx, table, batch.where);
        await assertUnmoved(tx, table, files);
        return { taken: [taken], skippedJobs: {} };
      };
      const span = await spanOf(target, table, batch.where);
      yield { span, hours: batch.hours, jobsDone: run.purge.progress.jobsDone, take };
    }
  }
  await run.runBatches(batches());
  await assertUnmoved(target.db, table, files);
}

async function spanOf(target: Target, table: PurgeTable, where: SQL): Promise<Batch["span"]> {
  const family = familyOf(target, table);
  if (!family) return null;
  const span = await readTarget(target, (tx) => readSpan(tx, table, where));
  return span && { stream: family.stream, ...span };
}
