import { eq } from "drizzle-orm";
import * as z from "zod";
import { sources } from "@/db/schema/sources";
import { makeDue } from "@/services/collection/collect-now";
import { defineVerb } from "@/services/verb";
import { findEditableSource } from "./editable-source";
import { readForm } from "./read-form";
import { sourceNameSchema } from "./source-name";

export const editSource = defineVerb({
  action: "source.edit",
  role: "admin",
  input: z.looseObject({ name: sourceNameSchema }),
  async run({ actor, input, commit }) {
    const source = await findEditableSource(actor, input.name);
    const columns = readForm(source.kind, input, source);
    const names = Object.keys({ ...source.settings, ...columns.settings });
    const changed = names.filter((name) => source.settings[name] !== columns.settings[name]);

    await commit({ subject: source.name, details: { changed } }, async (tx) => {
      await tx.update(sources).set(columns).where(eq(sources.id, source.id));
      await makeDue(tx, source);
    });
    return { name: source.name };
  },
});
