import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import type { Transaction } from "@/db/connection";
import { findSource } from "@/db/queries/sources";
import { collections } from "@/db/schema/collections";
import type { Source } from "@/db/schema/sources";
import { Problem } from "@/lib/problem";
import { sourceNameSchema } from "@/services/sources/source-name";
import { defineVerb } from "@/services/verb";
import { takesOnlyFiles } from "./source-settings";

/** The background task then collects the source within seconds. One that was never collected is due already. */
export async function makeDue(tx: Transaction, source: Source): Promise<void> {
  await tx.update(collections).set({ nextAt: sql`now()` }).where(eq(collections.sourceId, source.id));
}

export const collectNow = defineVerb({
  action: "source.collect",
  role: "admin",
  input: z.object({ name: sourceNameSchema }),
  async run({ actor, input, commit }) {
    const source = await findSource(actor, input.name);
    if (takesOnlyFiles(source)) throw new Problem("invalid", `${source.name} has nothing to collect from.`);
    await commit({ subject: source.name }, (tx) => makeDue(tx, source));
  },
});
