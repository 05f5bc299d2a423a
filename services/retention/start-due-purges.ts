import { and, eq, lte } from "drizzle-orm";
import { findPolicy } from "@/db/queries/retention/policies";
import { findPurge, findUnfinishedPurge } from "@/db/queries/retention/purges";
import { listSources } from "@/db/queries/sources";
import { type RetentionPolicy, retentionPolicies } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { nextRun } from "@/lib/retention/schedule";
import { confirmPurge } from "@/services/purge/confirm-purge";
import { explainFailure } from "@/services/purge/failure";
import { previewPurge } from "@/services/purge/preview-purge";
import { noteScheduledOutcome } from "./scheduled-outcome";

/** The next run is reckoned from now, so however many were missed, one makes up for them. */
export async function startDuePurges(now: Date): Promise<void> {
  const due = await store().select().from(retentionPolicies).where(lte(retentionPolicies.nextRunAt, now));
  const sources = due.length > 0 ? await listSources(BACKGROUND) : [];
  for (const saved of due) {
    const source = sources.find(({ id }) => id === saved.sourceId);
    if (!source || !saved.schedule || (await findUnfinishedPurge(source.id))) continue;

    await start(source, saved).catch((error) =>
      noteScheduledOutcome(store(), source.id, explainFailure(error).message),
    );
    await store()
      .update(retentionPolicies)
      .set({ nextRunAt: nextRun(saved.schedule, now) })
      .where(and(eq(retentionPolicies.sourceId, source.id), lte(retentionPolicies.nextRunAt, now)));
  }
}

async function start(source: Source, { policy, scheduledFor, gentle, nextRunAt }: RetentionPolicy): Promise<void> {
  const id = await previewPurge(BACKGROUND, { ...policy, source: source.name });
  const { plan } = await findPurge(BACKGROUND, id);
  if (plan.identity !== scheduledFor) {
    throw new Problem(
      "conflict",
      "The source leads to another database or server than when its schedule was turned on. To purge that one, save the schedule again.",
    );
  }
  // A preview takes a while, and meanwhile an admin may have stopped the schedule or begun an undo.
  if ((await findPolicy(store(), source.id))?.nextRunAt?.getTime() !== nextRunAt?.getTime()) return;
  await confirmPurge(BACKGROUND, { id, confirmation: source.name, gentle });
}
