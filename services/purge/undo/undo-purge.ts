import { and, eq, isNull, ne, or } from "drizzle-orm";
import * as z from "zod";
import { findPurge } from "@/db/queries/retention/purges";
import { type Purge, purges, retentionPolicies } from "@/db/schema/retention";
import { COMMAND_LINE } from "@/lib/access";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { NO_UNDO_PROGRESS } from "@/lib/retention/purge";
import { busy, oneAtATime } from "@/services/purge/one-at-a-time";
import { defineVerb } from "@/services/verb";
import { openUndo } from "./open-undo";

/** Starts putting a purge's rows back, and pauses the schedule that would delete them again. */
export const undoPurge = defineVerb({
  action: "purge.undo",
  role: "admin",
  input: z.object({ id: textSchema(64), folder: textSchema(4096).optional() }),
  async run({ actor, input: { id, folder }, commit }): Promise<void> {
    if (folder && actor !== COMMAND_LINE) throw new Problem("forbidden", "Only `stormlog restore` can name a folder.");
    const purge = { ...(await findPurge(actor, id)), undoFolder: folder ?? null };
    assertUndoable(purge);
    const { target } = await openUndo(purge);

    const started = commit({ subject: purge.sourceName, details: { id } }, async (tx) => {
      const undo = { undoneBy: actor.name, undoneAt: new Date(), undoProgress: NO_UNDO_PROGRESS, undoError: null };
      const updated = await tx
        .update(purges)
        .set({ ...undo, undoFolder: purge.undoFolder, undoStatus: "running" })
        .where(and(eq(purges.id, id), or(isNull(purges.undoStatus), ne(purges.undoStatus, "running"))));
      if (updated.count === 0) throw busy(purge.sourceName);
      await tx
        .update(retentionPolicies)
        .set({ nextRunAt: null })
        .where(eq(retentionPolicies.sourceId, target.source.id));
    });
    await oneAtATime(purge.sourceName, started);
  },
});

function assertUndoable({ status, sourceName, progress, hasArchive, undoFolder }: Purge): void {
  if (status === "running") throw busy(sourceName);
  if (hasArchive || undoFolder) return;
  if (progress.batches === 0) throw new Problem("conflict", "This purge deleted nothing, so there is nothing to undo.");
  throw new Problem("not-found", "The archive has expired. If you kept a copy, give its folder to `stormlog restore`.");
}
