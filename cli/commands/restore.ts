import { existsSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { everyTable, rowLines } from "@/cli/purge/report";
import { cancelAndWait, seeThrough } from "@/cli/purge/see-through";
import { stopSignal } from "@/cli/stop-signal";
import { findPurge, findUnfinishedPurge } from "@/db/queries/retention/purges";
import type { Purge } from "@/db/schema/retention";
import { COMMAND_LINE } from "@/lib/access";
import { plural } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { describeBlocked, NO_UNDO_PROGRESS, totalOf } from "@/lib/retention/purge";
import { archiveFolder } from "@/services/purge/archive/folder";
import { purgeIdSchema } from "@/services/purge/archive/manifest";
import { busy } from "@/services/purge/one-at-a-time";
import { adoptArchive } from "@/services/purge/undo/adopt-archive";
import { undoPurge } from "@/services/purge/undo/undo-purge";
import { startUp } from "@/services/start-up";

interface RestoreOptions {
  into?: string;
  json?: boolean;
}

export const restoreCommand = new Command("restore")
  .description("undo a purge: put back the archived rows that are missing")
  .argument("<id>", "the purge's id, or the folder of its archive")
  .option("--into <source>", "the source to restore into, if its database has moved to another server")
  .option("--json", "print {id, rows} as JSON")
  .action(restore);

async function restore(idOrFolder: string, options: RestoreOptions): Promise<void> {
  await startUp();
  const { id, folder } = await resolve(idOrFolder, options);
  // A purge that was killed, or is still running, ends first.
  const purge = await cancelAndWait(await findPurge(COMMAND_LINE, id));
  if (purge.progress.batches === 0) return report(purge, options);
  const other = purge.sourceId === null ? undefined : await findUnfinishedPurge(purge.sourceId);
  if (other && other.id !== purge.id) throw busy(purge.sourceName);

  const undone = await seeThrough(purge, stopSignal(), async () => {
    const { undoStatus } = await findPurge(COMMAND_LINE, id);
    if (undoStatus !== "running") await undoPurge(COMMAND_LINE, { id, folder });
  });
  if (undone.undoStatus !== "done") {
    throw new Problem("conflict", undone.undoError ?? "Stopped. Run the command again to finish.");
  }
  report(undone, options);
}

async function resolve(idOrFolder: string, { into }: RestoreOptions): Promise<{ id: string; folder?: string }> {
  const isId = purgeIdSchema.safeParse(idOrFolder).success;
  // A downloaded archive unpacks to a folder that is named by its id.
  const folder = isId && !existsSync(idOrFolder) ? archiveFolder(idOrFolder) : path.resolve(idOrFolder);
  if (isId && !existsSync(folder)) return { id: idOrFolder };
  return { id: await adoptArchive(COMMAND_LINE, { folder, into }), folder };
}

function report(purge: Purge, { json }: RestoreOptions): void {
  const progress = purge.undoProgress ?? NO_UNDO_PROGRESS;
  const rows = everyTable(purge, progress.restored);
  const present = progress.checked - progress.blockedRows - totalOf(rows);
  const lines = [`Put back ${plural(totalOf(rows), "row")}:`, ...rowLines(rows)];
  if (present > 0) lines.push(`Left alone, since they were there already: ${plural(present, "row")}.`);
  console.log(json ? JSON.stringify({ id: purge.id, rows }) : lines.join("\n"));

  const blocked = describeBlocked(progress);
  if (blocked) throw new Problem("conflict", blocked);
}
