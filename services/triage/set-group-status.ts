import { sql } from "drizzle-orm";
import * as z from "zod";
import { groupIdSchema } from "@/db/queries/exceptions/exception-filters";
import { exceptionTriage as triage } from "@/db/schema/exceptions";
import { defineVerb } from "@/services/verb";
import { lastOccurrenceOf } from "./last-occurrence";

/** Resolves, mutes or reopens a group. */
export const setGroupStatus = defineVerb({
  action: "exception-group.triage",
  role: "admin",
  input: z.object({ group: groupIdSchema, status: z.enum(["resolved", "muted", "open"]) }),
  async run({ actor, input: { group, status }, commit }): Promise<void> {
    const decidedAt = new Date();
    const decidedThrough = (await lastOccurrenceOf(actor, group)) ?? decidedAt.toISOString();
    const change = {
      decision: status === "open" ? null : status,
      decidedBy: actor.name,
      decidedAt,
      decidedThrough: sql`${decidedThrough}::timestamptz`,
    };
    await commit({ subject: group, details: { status } }, async (tx) => {
      await tx
        .insert(triage)
        .values({ groupId: group, ...change })
        .onConflictDoUpdate({ target: triage.groupId, set: change });
    });
  },
});
