import * as z from "zod";
import { groupIdSchema } from "@/db/queries/exceptions/exception-filters";
import { exceptionTriage as triage } from "@/db/schema/exceptions";
import { MAX_NOTE_LENGTH } from "@/lib/exceptions/group-status";
import { textSchema } from "@/lib/input";
import { defineVerb } from "@/services/verb";
import { lastOccurrenceOf } from "./last-occurrence";

// A browser counts a line break as one character and sends two.
const noteSchema = z
  .string()
  .transform((text) => text.replaceAll("\r\n", "\n").trim())
  .pipe(textSchema(MAX_NOTE_LENGTH));

/** Replaces a group's note. No text removes it. */
export const annotateGroup = defineVerb({
  action: "exception-group.annotate",
  role: "admin",
  input: z.object({ group: groupIdSchema, note: noteSchema.optional() }),
  async run({ actor, input: { group, note }, commit }): Promise<void> {
    await lastOccurrenceOf(actor, group);
    const change = { note: note || null, notedBy: actor.name, notedAt: new Date() };
    await commit({ subject: group }, async (tx) => {
      await tx
        .insert(triage)
        .values({ groupId: group, ...change })
        .onConflictDoUpdate({ target: triage.groupId, set: change });
    });
  },
});
