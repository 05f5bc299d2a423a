import { inSpans } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { countMissing } from "@/db/purge/put-back";
import { inHours } from "@/db/purge/sweep";
import type { Target } from "@/db/purge/target";
import { afterLastChange } from "@/db/purge/transaction";
import type { Purge } from "@/db/schema/retention";
import { store } from "@/db/store";
import { archiveFolder } from "@/services/purge/archive/folder";
import { ARCHIVE_VERSION, type Batch, type Manifest } from "@/services/purge/archive/manifest";
import { damaged, findManifest, readRows } from "@/services/purge/archive/read-archive";
import { removeBatchFiles, writeManifest } from "@/services/purge/archive/write-archive";
import { recordBatch } from "./purge-run";

/**
 * Brings the archive, the source and our record into agreement, as a purge starts, resumes or ends. A kill leaves at
 * most one batch in doubt, and the source itself tells whether that was committed.
 */
export async function settleArchive(purge: Purge, target: Target): Promise<Purge> {
  const folder = archiveFolder(purge.id);
  const committed = await afterLastChange(target, async (tx) => {
    const manifest = await findManifest(folder);
    const batches = manifest?.batches ?? [];
    if (batches.length < purge.progress.batches) throw damaged(folder, "batches have been removed from it");
    if (manifest) await removeBatchFiles(purge.id, batches.length + 1);

    const doubtful = batches.length > purge.progress.batches ? batches.at(-1) : undefined;
    const rolledBack = doubtful && (await isStillInSource(tx, target, folder, doubtful));
    const kept = rolledBack ? batches.slice(0, -1) : batches;
    await writeManifest({ ...headingOf(purge), batches: kept });
    if (rolledBack) await removeBatchFiles(purge.id, doubtful.number);
    return kept;
  });
  return recordBatches(purge, committed);
}

/** Records those of the archive's batches that our database has not heard of. */
export async function recordBatches(purge: Purge, batches: Batch[]): Promise<Purge> {
  let recorded = purge;
  for (const batch of batches.slice(purge.progress.batches)) {
    recorded = await store().transaction((tx) => recordBatch(tx, recorded, batch));
  }
  return recorded;
}

/** Only a batch whose every row is there may leave the archive. */
async function isStillInSource(tx: Transaction, target: Target, folder: string, batch: Batch): Promise<boolean> {
  for (const file of batch.files) {
    const archived = await readRows(folder, file, target);
    const { table } = archived;
    const nearby = batch.hours ? inHours(table, batch.hours) : inSpans(table.jobId, batch.span ? [batch.span] : []);
    if ((await countMissing(tx, archived, nearby)) > 0) return false;
  }
  return true;
}

function headingOf({ id, sourceName, plan, request, startedBy, startedAt }: Purge): Omit<Manifest, "rows" | "batches"> {
  return {
    version: ARCHIVE_VERSION,
    id,
    source: sourceName,
    identity: plan.identity,
    place: plan.place,
    timeZone: plan.timeZone,
    request,
    startedBy: startedBy ?? "",
    startedAt: (startedAt ?? new Date()).toISOString(),
  };
}
