import { eq } from "drizzle-orm";
import * as z from "zod";
import { listSavedViews } from "@/db/queries/saved-views";
import { savedViews } from "@/db/schema/saved-views";
import { nameSchema, rowIdSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { pathSchema } from "@/lib/web/path-schema";
import { defineVerb } from "@/services/verb";

const MAX_SAVED_VIEWS = 50;

export const saveView = defineVerb({
  action: "view.save",
  role: "viewer",
  input: z.object({ name: nameSchema, path: pathSchema }),
  async run({ actor: { id: userId }, input: { name, path }, commit }): Promise<void> {
    if (userId === null) throw new Problem("forbidden", "A view is saved for an account.");
    await commit({ subject: name }, async (tx) => {
      const added = await tx.insert(savedViews).values({ userId, name, path }).onConflictDoNothing().returning();
      if (added.length === 0) throw new Problem("conflict", `You already have a view named ${name}.`);
      if ((await tx.$count(savedViews, eq(savedViews.userId, userId))) > MAX_SAVED_VIEWS) {
        throw new Problem("conflict", `You can save ${MAX_SAVED_VIEWS} views. Remove one first.`);
      }
    });
  },
});

export const removeView = defineVerb({
  action: "view.remove",
  role: "viewer",
  input: z.object({ id: rowIdSchema }),
  async run({ actor, input: { id }, commit }): Promise<void> {
    const view = (await listSavedViews(actor)).find((own) => own.id === id);
    if (!view) throw new Problem("not-found", "You have no such view.");
    await commit({ subject: view.name }, (tx) => tx.delete(savedViews).where(eq(savedViews.id, id)));
  },
});
