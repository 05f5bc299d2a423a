import { findPurge } from "@/db/queries/retention/purges";
import type { Purge } from "@/db/schema/retention";
import { COMMAND_LINE } from "@/lib/access";
import { awaitLease } from "@/services/background/lease";
import { cancelPurge } from "@/services/purge/cancel-purge";
import { carryOn, purgeLeaseOf } from "@/services/purge/carry-on";
import { withProgressBar } from "./progress-bar";

/**
 * Works on a purge or its undo in this process, after waiting for any other that is doing so. `start` runs once the
 * turn is ours, so that a server, which may lack this command's purge login, doesn't take the work away.
 */
export async function seeThrough(
  { id, sourceId }: Purge,
  stop: AbortSignal,
  start: () => Promise<void> = async () => {},
): Promise<Purge> {
  const work = awaitLease(purgeLeaseOf(sourceId), stop, async (signal) => {
    if (!signal.aborted) await start();
    await carryOn(id, signal);
  });
  await withProgressBar(id, work).catch((error) => {
    if (!stop.aborted) throw error;
  });
  return findPurge(COMMAND_LINE, id);
}

export async function cancelAndWait(purge: Purge): Promise<Purge> {
  if (purge.status !== "running") return purge;
  await cancelPurge(COMMAND_LINE, { id: purge.id });
  return seeThrough(purge, new AbortController().signal);
}
