import { eq } from "drizzle-orm";
import * as z from "zod";
import { sources } from "@/db/schema/sources";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { findEditableSource } from "./editable-source";
import { sourceNameSchema } from "./source-name";

/** Nothing in the source's own database is touched. Its collected rows and summaries are cleared in the background. */
export const removeSource = defineVerb({
  action: "source.remove",
  role: "admin",
  input: z.object({ name: sourceNameSchema, confirmation: textSchema(200).trim().optional() }),
  async run({ actor, input, commit }) {
    const { id, name, kind } = await findEditableSource(actor, input.name);
    if (input.confirmation !== name) throw new Problem("invalid", `Type ${name} to confirm.`);
    await commit({ subject: name, details: { kind } }, async (tx) => {
      await tx.delete(sources).where(eq(sources.id, id));
    });
  },
});
