import { eq } from "drizzle-orm";
import type { Job } from "@/db/queries/jobs/find-job";
import { type SharedJob, shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";

/** Null for a collected job, whose id is the system's own and is never given out again. */
export function toSharedJob(job: Job): SharedJob | null {
  if (job.system !== "copystorm") return null;
  const startedAt = job.startedAt?.toISOString() ?? null;
  return { configId: job.configId, startedAt, wasQueued: startedAt === null && job.status === "queued" };
}

/** CopyStorm gives out the same ids again after its tables have been reset. */
export async function assertSameJob(shareId: number | undefined, shared: SharedJob, job: Job): Promise<void> {
  const current = toSharedJob(job);
  const isSameStart = current?.startedAt === shared.startedAt;
  if (current?.configId !== shared.configId || !(isSameStart || shared.wasQueued)) {
    throw new Problem("not-found", "The job that was shared is gone.");
  }
  // A run that was shared while it waited is known by its start from now on.
  if (!isSameStart && shareId) await store().update(shares).set({ job: current }).where(eq(shares.id, shareId));
}
