import { and, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { alertDeliveries } from "@/db/schema/alerts";
import { rowIdSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";

export const retryDelivery = defineVerb({
  action: "alert-delivery.retry",
  role: "admin",
  input: z.object({ id: rowIdSchema }),
  run: ({ input: { id }, commit }) =>
    commit({ subject: `delivery ${id}` }, async (tx) => {
      const queued = await tx
        .update(alertDeliveries)
        .set({ status: "pending", nextAttemptAt: sql`now()` })
        .where(and(eq(alertDeliveries.id, id), eq(alertDeliveries.status, "failed")));
      if (queued.count === 0) throw new Problem("conflict", "Only a failed delivery can be sent again.");
    }),
});
