import { and, eq, isNull, lt, sql } from "drizzle-orm";
import * as z from "zod";
import type { Transaction } from "@/db/connection";
import { findUser } from "@/db/queries/accounts/find-user";
import { signIns, type User, users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { emailSchema, passwordSchema } from "@/lib/accounts/credentials";
import { verifyPassword } from "@/lib/accounts/password";
import { newToken, signToken } from "@/lib/accounts/token";
import { parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { DAY } from "@/lib/time/duration";
import { audit } from "@/services/verb";
import { memberOfSignIn } from "./identify";
import { throttled } from "./throttle";

export const SIGN_IN_LIFETIME = 30 * DAY;

const credentialsSchema = z.object({ email: emailSchema, password: passwordSchema });

function refusal(): Problem {
  return new Problem("unauthenticated", "The email address or the password is wrong, or the account is disabled.");
}

/** Answers the token that the browser's cookie will hold. */
export async function signInWithPassword(input: unknown, address: string): Promise<string> {
  const { email, password } = parseInput(credentialsSchema, input);
  const user = await findUser(store(), email);
  const hash = user?.disabledAt ? null : user?.passwordHash;
  const isRight = await throttled({ target: email, address }, () => verifyPassword(password, hash));
  if (!isRight || !hash) {
    await audit(store(), { name: email }, "sign-in.refuse", {
      subject: email,
      details: { method: "password", address },
    });
    throw refusal();
  }
  return store().transaction(async (tx) => {
    // The password may have been reset while it was being checked.
    const isUnchanged = and(eq(users.email, email), eq(users.passwordHash, hash), isNull(users.disabledAt));
    const [current] = await tx.select().from(users).where(isUnchanged).for("update");
    if (!current) throw refusal();
    return startSignIn(tx, current, { method: "password", address });
  });
}

export async function startSignIn(
  tx: Transaction,
  user: User,
  details: { method: string; address: string },
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + SIGN_IN_LIFETIME);
  await tx.delete(signIns).where(and(eq(signIns.userId, user.id), lt(signIns.expiresAt, sql`now()`)));
  await tx.insert(signIns).values({ tokenHash: signToken(token), userId: user.id, expiresAt });
  await tx.update(users).set({ lastSignInAt: new Date() }).where(eq(users.id, user.id));
  await audit(tx, { name: user.email }, "sign-in", { subject: user.email, details });
  return token;
}

export async function endSignIn(token: string): Promise<void> {
  const member = await memberOfSignIn(token);
  if (!member) return;
  await store().transaction(async (tx) => {
    await tx.delete(signIns).where(eq(signIns.tokenHash, signToken(token)));
    await audit(tx, member, "sign-out", { subject: member.name });
  });
}
