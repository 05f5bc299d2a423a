import { eq } from "drizzle-orm";
import * as z from "zod";
import { obstacleToPurge } from "@/db/purge/obstacles";
import { openTarget } from "@/db/purge/open-target";
import { findPolicy } from "@/db/queries/retention/policies";
import { findSource } from "@/db/queries/sources";
import { retentionPolicies } from "@/db/schema/retention";
import { store } from "@/db/store";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { describePolicy } from "@/lib/retention/policy";
import { describeSchedule, nextRun, scheduleSchema } from "@/lib/retention/schedule";
import { assertNameTyped, confirmationFields } from "@/services/purge/typed-name";
import { defineVerb } from "@/services/verb";

const sourceField = { source: textSchema(64) };

/** Turns on, changes or resumes the schedule that runs a source's saved policy. */
export const schedulePurges = defineVerb({
  action: "retention.schedule",
  role: "admin",
  input: z.object({ ...sourceField, ...confirmationFields }).and(scheduleSchema),
  async run({ actor, input: { source: name, confirmation, gentle, ...schedule }, commit }): Promise<void> {
    const nextRunAt = nextRun(schedule, new Date());
    const source = await findSource(actor, name);
    assertNameTyped(name, confirmation);
    const { policy } = (await findPolicy(store(), source.id)) ?? {};
    if (!policy) throw new Problem("conflict", "Save a policy first. The schedule runs that policy.");

    const target = await openTarget(source);
    const obstacle = await obstacleToPurge(target, policy.jobs ? (target.families[0]?.tables ?? []) : []);
    if (obstacle) throw new Problem("conflict", obstacle);

    const details = { schedule: describeSchedule(schedule), policy: describePolicy(policy) };
    await commit({ subject: name, details }, (tx) =>
      tx
        .update(retentionPolicies)
        .set({ schedule, gentle, nextRunAt, scheduledFor: target.identity })
        .where(eq(retentionPolicies.sourceId, source.id)),
    );
  },
});

export const stopSchedule = defineVerb({
  action: "retention.stop-schedule",
  role: "admin",
  input: z.object(sourceField),
  async run({ actor, input, commit }): Promise<void> {
    const source = await findSource(actor, input.source);
    await commit({ subject: source.name }, (tx) =>
      tx
        .update(retentionPolicies)
        .set({ schedule: null, nextRunAt: null, failure: null, failedAt: null })
        .where(eq(retentionPolicies.sourceId, source.id)),
    );
  },
});
