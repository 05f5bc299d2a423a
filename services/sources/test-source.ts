import * as z from "zod";
import { checkSource } from "@/services/doctor/check-source";
import { defineVerb } from "@/services/verb";
import { findEditableSource } from "./editable-source";
import { readForm } from "./read-form";
import { sourceKindSchema } from "./source-form";
import { sourceNameSchema } from "./source-name";

/** Diagnoses what a form holds, without saving it. `editing` names the source whose stored secrets fill the empty ones. */
export const testSource = defineVerb({
  action: "source.test",
  role: "admin",
  input: z.looseObject({ kind: sourceKindSchema, editing: sourceNameSchema.optional() }),
  async run({ actor, input }) {
    const stored = input.editing === undefined ? undefined : await findEditableSource(actor, input.editing);
    const kind = stored?.kind ?? input.kind;
    return checkSource({
      id: 0,
      name: "",
      kind,
      origin: "settings",
      createdAt: new Date(),
      ...readForm(kind, input, stored),
    });
  },
});
