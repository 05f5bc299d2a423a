import { eq } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { retentionPolicies } from "@/db/schema/retention";

/** A failure stays on the overview, and in the alerts, until a scheduled purge succeeds. */
export async function noteScheduledOutcome(
  db: Executor,
  sourceId: number | null,
  failure: string | null,
): Promise<void> {
  if (sourceId === null) return;
  await db
    .update(retentionPolicies)
    .set({ failure, failedAt: failure ? new Date() : null })
    .where(eq(retentionPolicies.sourceId, sourceId));
}
