import { eq } from "drizzle-orm";
import * as z from "zod";
import { users } from "@/db/schema/accounts";
import { Problem } from "@/lib/problem";
import { timeZoneSchema } from "@/lib/time/time-zone";
import { defineVerb } from "@/services/verb";

/** Sets the zone in which the caller sees times. Without one, they follow the browser again. */
export const chooseTimeZone = defineVerb({
  action: "user.choose-time-zone",
  role: "viewer",
  input: z.object({ timeZone: timeZoneSchema.optional() }),
  async run({ actor: { id, name }, input: { timeZone = null }, commit }): Promise<void> {
    if (id === null) throw new Problem("invalid", "Only a person with an account has a time zone.");
    await commit({ subject: name, details: { timeZone } }, (tx) =>
      tx.update(users).set({ timeZone }).where(eq(users.id, id)),
    );
  },
});
