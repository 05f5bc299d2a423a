import { eq } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { type ExceptionAddress, findException } from "@/db/queries/exceptions/find-exception";
import { findJob } from "@/db/queries/jobs/find-job";
import { type SharedJob, shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import type { Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";

// CopyStorm gives out the same ids again after its tables have been reset. Collected systems never do, and so get null.

export async function identifyJob(log: Log, id: string): Promise<SharedJob | null> {
  const { system, configId, status, startedAt } = await findJob(log, id);
  if (system !== "copystorm") return null;
  return { configId, startedAt: startedAt?.toISOString() ?? null, wasQueued: !startedAt && status === "queued" };
}

export async function identifyJobOfException(reader: Reader, address: ExceptionAddress): Promise<SharedJob | null> {
  const { source, stream, jobId, at } = await findException(reader, address);
  const log = await openLog(reader, source, stream);
  if (jobId !== null) return identifyJob(log, jobId);
  // Its job's row is gone, so its own time stands in.
  return log.source.kind === "copystorm"
    ? { configId: "", startedAt: at?.toISOString() ?? null, wasQueued: false }
    : null;
}

export async function assertSameJob(shareId: number, shared: SharedJob, current: SharedJob | null): Promise<void> {
  const isSameStart = current?.startedAt === shared.startedAt;
  if (current?.configId !== shared.configId || !(isSameStart || shared.wasQueued)) {
    throw new Problem("not-found", "The job that was shared is gone.");
  }
  // A run that was shared while it waited is known by its start from now on.
  if (!isSameStart) await store().update(shares).set({ job: current }).where(eq(shares.id, shareId));
}
