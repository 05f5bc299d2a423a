import { obstacleToUndo } from "@/db/purge/obstacles";
import { tableOf } from "@/db/purge/sweep";
import type { Target } from "@/db/purge/target";
import type { Purge } from "@/db/schema/retention";
import { Problem } from "@/lib/problem";
import { archiveFolder } from "@/services/purge/archive/folder";
import type { Manifest } from "@/services/purge/archive/manifest";
import { damaged, readManifest } from "@/services/purge/archive/read-archive";
import { openPlanned } from "@/services/purge/open-planned";

/** The archive and the database of an undo. Refuses at once whatever can be seen without reading the rows. */
export async function openUndo(purge: Purge): Promise<{ target: Target; folder: string; manifest: Manifest }> {
  const folder = purge.undoFolder ?? archiveFolder(purge.id);
  const manifest = await readManifest(folder);
  if (manifest.id !== purge.id) throw damaged(folder, "it is the archive of another purge");
  if (manifest.batches.length < purge.progress.batches) throw damaged(folder, "batches have been removed from it");

  const target = await openPlanned(purge);
  const tables = Object.keys(manifest.rows).map((label) => tableOf(target, label));
  const obstacle = await obstacleToUndo(target, tables);
  if (obstacle) throw new Problem("forbidden", obstacle);
  return { target, folder, manifest };
}
