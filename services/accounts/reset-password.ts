import { eq } from "drizzle-orm";
import * as z from "zod";
import { users } from "@/db/schema/accounts";
import { emailSchema, newPasswordSchema } from "@/lib/accounts/credentials";
import { hashPassword } from "@/lib/accounts/password";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { lockUser, revokeAccess } from "./change-user";
import { issueWelcome, type Welcome } from "./password-links";
import { forgetAttempts } from "./throttle";

/** Ends the old password at once, and sets the given one or answers a one-time link to choose one. */
export const resetPassword = defineVerb({
  action: "user.reset-password",
  role: "admin",
  input: z.object({ email: emailSchema, password: newPasswordSchema.optional() }),
  async run({ actor, input: { email, password }, commit }): Promise<Welcome> {
    const passwordHash = password ? await hashPassword(password) : null;
    return commit({ subject: email }, async (tx) => {
      const user = await lockUser(tx, email);
      if (user.id === actor.id) throw new Problem("invalid", "Change your own password under Your account.");
      if (user.disabledAt) throw new Problem("conflict", `${email} is disabled. Enable the account first.`);
      await tx.update(users).set({ passwordHash, ssoIdentity: null }).where(eq(users.id, user.id));
      await revokeAccess(tx, user.id);
      await forgetAttempts(tx, email);
      return issueWelcome(tx, { ...user, passwordHash });
    });
  },
});
