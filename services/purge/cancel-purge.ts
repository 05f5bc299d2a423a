import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { findPurge } from "@/db/queries/retention/purges";
import { purges } from "@/db/schema/retention";
import { textSchema } from "@/lib/input";
import { defineVerb } from "@/services/verb";

/** The purge ends after its current batch. What it has deleted stays deleted until it is undone. */
export const cancelPurge = defineVerb({
  action: "purge.cancel",
  role: "admin",
  input: z.object({ id: textSchema(64) }),
  async run({ actor, input: { id }, commit }): Promise<void> {
    const { sourceName, status } = await findPurge(actor, id);
    if (status !== "running") return;
    await commit({ subject: sourceName, details: { id } }, (tx) =>
      tx
        .update(purges)
        .set({ cancelRequested: true })
        .where(and(eq(purges.id, id), eq(purges.status, "running"))),
    );
  },
});
