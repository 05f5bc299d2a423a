import { sql } from "drizzle-orm";
import { findSource } from "@/db/queries/sources";
import { retentionPolicies } from "@/db/schema/retention";
import { textSchema } from "@/lib/input";
import { cutoffsOf, describePolicy, policySchema } from "@/lib/retention/policy";
import { defineVerb } from "@/services/verb";

/** Saving deletes nothing. A schedule is paused by a change, since it was turned on for the policy as it was. */
export const savePolicy = defineVerb({
  action: "retention.save-policy",
  role: "admin",
  input: policySchema.extend({ source: textSchema(64) }),
  async run({ actor, input: { source: name, ...policy }, commit }): Promise<void> {
    cutoffsOf(policy, new Date());
    const source = await findSource(actor, name);
    const isSame = sql`${retentionPolicies.policy} = excluded.policy`;
    await commit({ subject: name, details: { policy: describePolicy(policy) } }, (tx) =>
      tx
        .insert(retentionPolicies)
        .values({ sourceId: source.id, policy })
        .onConflictDoUpdate({
          target: retentionPolicies.sourceId,
          set: { policy, nextRunAt: sql`case when ${isSame} then ${retentionPolicies.nextRunAt} end` },
        }),
    );
  },
});
