import { and, eq } from "drizzle-orm";
import { obstacleToPurge, tablesWithRows } from "@/db/purge/obstacles";
import { readArchiveDays } from "@/db/queries/retention/policies";
import { findPurge } from "@/db/queries/retention/purges";
import { type Purge, type PurgeStatus, plannedJobs, purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { DAY } from "@/lib/time/duration";
import { archiveFolder, removeArchive } from "@/services/purge/archive/folder";
import { findManifest } from "@/services/purge/archive/read-archive";
import { openPlanned } from "@/services/purge/open-planned";
import { noteScheduledOutcome } from "@/services/retention/scheduled-outcome";
import { audit } from "@/services/verb";
import { FULL_PACE, GENTLE_PACE, type Pace } from "./pace";
import { purgeJobs } from "./purge-jobs";
import { PurgeRun } from "./purge-run";
import { purgeSweep } from "./purge-sweep";
import { recordBatches, settleArchive } from "./settle-archive";

/** Goes on with a confirmed purge until it ends or the signal aborts. The caller holds the source's lease. */
export async function runPurge(purge: Purge, signal: AbortSignal, pace?: Pace): Promise<void> {
  if (purge.cancelRequested) return endPurge(purge.id, "cancelled");
  const target = await openPlanned(purge);
  const obstacle = await obstacleToPurge(target, tablesWithRows(target, purge.plan.rows));
  if (obstacle) throw new Problem("forbidden", obstacle);

  const run = new PurgeRun(await settleArchive(purge, target), target, pace ?? paceOf(purge), signal);
  await purgeJobs(run);
  for (const sweep of purge.plan.sweeps) if (!run.shouldStop) await purgeSweep(run, sweep);

  if (run.purge.cancelRequested) await endPurge(purge.id, "cancelled");
  else if (!signal.aborted) await endPurge(purge.id, "done");
}

function paceOf({ gentle }: Purge): Pace {
  return gentle ? GENTLE_PACE : FULL_PACE;
}

export async function endPurge(id: string, status: PurgeStatus, error: string | null = null): Promise<void> {
  const purge = await closeArchive(await findPurge(BACKGROUND, id));
  await store().transaction(async (tx) => {
    const expiry = new Date(Date.now() + (await readArchiveDays(tx, purge.sourceId)) * DAY);
    // Only a recovery from a snapshot gives a running purge an end, and it pauses the expiry of archives.
    const archiveExpiresAt = purge.endedAt ? null : expiry;
    const ended = await tx
      .update(purges)
      .set({ status, error, endedAt: new Date(), inFlight: null, archiveExpiresAt })
      .where(and(eq(purges.id, id), eq(purges.status, "running")));
    if (ended.count === 0) return;
    await tx.delete(plannedJobs).where(eq(plannedJobs.purgeId, id));
    if (purge.scheduled && status !== "cancelled") await noteScheduledOutcome(tx, purge.sourceId, error);
    const details = { id, rows: purge.progress.deleted };
    await audit(tx, { name: purge.startedBy ?? BACKGROUND.name }, `purge.${status}`, {
      subject: purge.sourceName,
      details,
    });
  });
}

/** Where the source can't be asked about a batch in doubt, it stays in the archive, which does no harm to an undo. */
async function closeArchive(purge: Purge): Promise<Purge> {
  const settled = await openPlanned(purge)
    .then((target) => settleArchive(purge, target))
    .catch(() => null);
  if (settled && !settled.hasArchive) await removeArchive(purge.id);
  if (settled) return settled;

  const manifest = await findManifest(archiveFolder(purge.id)).catch(() => null);
  if (manifest?.batches.length === 0 && !purge.hasArchive) await removeArchive(purge.id).catch(() => {});
  return recordBatches(await findPurge(BACKGROUND, purge.id), manifest?.batches ?? []);
}
