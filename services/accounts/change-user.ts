import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { findUser } from "@/db/queries/accounts/find-user";
import { apiTokens, passwordLinks, signIns, type User, users } from "@/db/schema/accounts";
import { Problem } from "@/lib/problem";
import { lockAccounts } from "./lock-accounts";

// An admin who has only been invited may never turn up.
const isActiveAdmin = and(
  eq(users.role, "admin"),
  isNull(users.disabledAt),
  or(isNotNull(users.passwordHash), isNotNull(users.ssoIdentity)),
);

export async function lockUser(tx: Transaction, email: string): Promise<User> {
  await lockAccounts(tx);
  const user = await findUser(tx, email);
  if (!user) throw new Problem("not-found", `There is no account for ${email}.`);
  return user;
}

/** Changes an account, unless that takes away the last admin. */
export async function changeUser(tx: Transaction, email: string, changes: Partial<User>): Promise<User> {
  const user = await lockUser(tx, email);
  const adminsBefore = await tx.$count(users, isActiveAdmin);
  await tx.update(users).set(changes).where(eq(users.id, user.id));
  if (adminsBefore > 0 && (await tx.$count(users, isActiveAdmin)) === 0) {
    throw new Problem("conflict", `${email} is the last admin. Make somebody else an admin first.`);
  }
  return user;
}

/** Ends everything that lets somebody in without the password. */
export async function revokeAccess(tx: Transaction, userId: number): Promise<void> {
  for (const table of [signIns, apiTokens, passwordLinks]) await tx.delete(table).where(eq(table.userId, userId));
}
