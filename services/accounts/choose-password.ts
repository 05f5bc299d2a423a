import * as z from "zod";
import { store } from "@/db/store";
import { newPasswordSchema } from "@/lib/accounts/credentials";
import { hashPassword } from "@/lib/accounts/password";
import { parseInput, textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { audit } from "@/services/verb";
import { changeUser, revokeAccess } from "./change-user";
import { lockAccounts } from "./lock-accounts";
import { findPasswordLink } from "./password-links";
import { forgetAttempts } from "./throttle";

const choiceSchema = z.object({ token: textSchema(100), password: newPasswordSchema });

/** Spends the one-time link of an invitation or a reset. */
export async function choosePassword(input: unknown): Promise<{ email: string; password: string }> {
  const { token, password } = parseInput(choiceSchema, input);
  const spent = new Problem("not-found", "This link has been used or has expired. Ask an admin for a new one.");
  const email = (await findPasswordLink(store(), token))?.email;
  if (!email) throw spent;

  const passwordHash = await hashPassword(password);
  await store().transaction(async (tx) => {
    await lockAccounts(tx);
    if (!(await findPasswordLink(tx, token))) throw spent;
    const user = await changeUser(tx, email, { passwordHash });
    await revokeAccess(tx, user.id);
    await forgetAttempts(tx, email);
    await audit(tx, { name: email }, "user.choose-password", { subject: email });
  });
  return { email, password };
}
