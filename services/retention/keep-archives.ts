import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { findSource } from "@/db/queries/sources";
import { purges, retentionPolicies } from "@/db/schema/retention";
import { textSchema } from "@/lib/input";
import { defineVerb } from "@/services/verb";

const MAX_ARCHIVE_DAYS = 36_500;
const DAYS_RULE = `must be a whole number from 1 to ${MAX_ARCHIVE_DAYS}`;

/** Sets how long a source's archives are kept, those that exist included. None is left less than a day. */
export const keepArchives = defineVerb({
  action: "retention.keep-archives",
  role: "admin",
  input: z.object({
    source: textSchema(64),
    days: z.coerce.number(DAYS_RULE).int(DAYS_RULE).min(1, DAYS_RULE).max(MAX_ARCHIVE_DAYS, DAYS_RULE),
  }),
  async run({ actor, input: { source: name, days }, commit }): Promise<void> {
    const source = await findSource(actor, name);
    await commit({ subject: name, details: { days } }, async (tx) => {
      await tx
        .insert(retentionPolicies)
        .values({ sourceId: source.id, archiveDays: days })
        .onConflictDoUpdate({ target: retentionPolicies.sourceId, set: { archiveDays: days } });
      const expiry = sql`coalesce(${purges.endedAt}, now()) + make_interval(days => ${days})`;
      await tx
        .update(purges)
        .set({ archiveExpiresAt: sql`greatest(${expiry}, now() + interval '1 day')` })
        .where(eq(purges.sourceId, source.id));
    });
  },
});
