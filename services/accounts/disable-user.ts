import { and, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { shares } from "@/db/schema/shares";
import { emailSchema } from "@/lib/accounts/credentials";
import { defineVerb } from "@/services/verb";
import { changeUser, revokeAccess } from "./change-user";

const input = z.object({ email: emailSchema });

export const disableUser = defineVerb({
  action: "user.disable",
  role: "admin",
  input,
  run: ({ input: { email }, commit }) =>
    commit({ subject: email }, async (tx) => {
      const user = await changeUser(tx, email, { disabledAt: new Date() });
      await revokeAccess(tx, user.id);
      // Whoever made a link has it, and could go on reading through it.
      const isOpenLink = and(eq(shares.maker, user.email), isNull(shares.revokedAt));
      await tx.update(shares).set({ revokedAt: new Date() }).where(isOpenLink);
    }),
});

/** The password works again; sign-ins, tokens and share links from before stay ended. */
export const enableUser = defineVerb({
  action: "user.enable",
  role: "admin",
  input,
  run: ({ input: { email }, commit }) =>
    commit({ subject: email }, async (tx) => {
      await changeUser(tx, email, { disabledAt: null });
    }),
});
