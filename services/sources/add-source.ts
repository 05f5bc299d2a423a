import * as z from "zod";
import { sources } from "@/db/schema/sources";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { readForm } from "./read-form";
import { sourceKindSchema } from "./source-form";
import { sourceNameSchema } from "./source-name";

export const addSource = defineVerb({
  action: "source.add",
  role: "admin",
  input: z.looseObject({ name: sourceNameSchema, kind: sourceKindSchema }),
  run({ input, commit }) {
    const { name, kind } = input;
    const columns = readForm(kind, input);
    return commit({ subject: name, details: { kind } }, async (tx) => {
      const added = await tx
        .insert(sources)
        .values({ name, kind, origin: "settings", ...columns })
        .onConflictDoNothing();
      if (added.count === 0) throw new Problem("conflict", `The name ${name} is taken. Choose another.`);
      return { name };
    });
  },
});
