import * as z from "zod";
import { findUser } from "@/db/queries/accounts/find-user";
import { store } from "@/db/store";
import { newPasswordSchema, passwordSchema } from "@/lib/accounts/credentials";
import { hashPassword, verifyPassword } from "@/lib/accounts/password";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { changeUser, revokeAccess } from "./change-user";
import { throttled } from "./throttle";

/** One's own. It ends every sign-in and token, since whoever knew the old password could have made them. */
export const changePassword = defineVerb({
  action: "user.change-password",
  role: "viewer",
  input: z.object({ current: passwordSchema, password: newPasswordSchema }),
  async run({ actor: { name: email }, input: { current, password }, commit }): Promise<void> {
    const wrong = new Problem("invalid", "The current password is wrong.");
    const oldHash = (await findUser(store(), email))?.passwordHash;
    const guess = { target: email, address: `the account of ${email}` };
    if (!(await throttled(guess, () => verifyPassword(current, oldHash)))) throw wrong;

    const passwordHash = await hashPassword(password);
    await commit({ subject: email }, async (tx) => {
      const before = await changeUser(tx, email, { passwordHash });
      // An admin's reset came in between.
      if (before.passwordHash !== oldHash) throw wrong;
      await revokeAccess(tx, before.id);
    });
  },
});
