import * as z from "zod";
import { users } from "@/db/schema/accounts";
import { ROLES } from "@/lib/access";
import { emailSchema, newPasswordSchema } from "@/lib/accounts/credentials";
import { hashPassword } from "@/lib/accounts/password";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { issueWelcome, type Welcome } from "./password-links";

/** Adds an account, with the given password or a one-time link to choose one. */
export const inviteUser = defineVerb({
  action: "user.add",
  role: "admin",
  input: z.object({ email: emailSchema, role: z.enum(ROLES), password: newPasswordSchema.optional() }),
  async run({ input: { email, role, password }, commit }): Promise<Welcome> {
    const passwordHash = password ? await hashPassword(password) : null;
    return commit({ subject: email, details: { role } }, async (tx) => {
      const [user] = await tx.insert(users).values({ email, role, passwordHash }).onConflictDoNothing().returning();
      if (!user) throw new Problem("conflict", `${email} already has an account.`);
      return issueWelcome(tx, user);
    });
  },
});
