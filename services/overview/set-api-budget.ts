import { eq } from "drizzle-orm";
import * as z from "zod";
import { findSource } from "@/db/queries/sources";
import { apiBudgets } from "@/db/schema/watching";
import { textSchema } from "@/lib/input";
import { defineVerb } from "@/services/verb";

const MAX_CALLS = 2_000_000_000;
const RANGE = "must be a whole number from 1 to 2,000,000,000";

/** Sets a source's Salesforce API calls for 24 hours or, given no number, removes the budget. */
export const setApiBudget = defineVerb({
  action: "api-budget.set",
  role: "admin",
  input: z.object({
    source: textSchema(64),
    calls: z.coerce.number(RANGE).int(RANGE).min(1, RANGE).max(MAX_CALLS, RANGE).optional(),
  }),
  async run({ actor, input: { source, calls }, commit }): Promise<void> {
    const { id: sourceId } = await findSource(actor, source);
    await commit({ subject: source, details: { calls: calls ?? null } }, async (tx) => {
      if (calls === undefined) return tx.delete(apiBudgets).where(eq(apiBudgets.sourceId, sourceId));
      return tx
        .insert(apiBudgets)
        .values({ sourceId, calls })
        .onConflictDoUpdate({ target: apiBudgets.sourceId, set: { calls } });
    });
  },
});
