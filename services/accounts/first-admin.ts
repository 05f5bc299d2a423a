import * as z from "zod";
import type { Transaction } from "@/db/connection";
import { hasEnabledUsers, hasUsers } from "@/db/queries/accounts/find-user";
import { users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { emailSchema, newPasswordSchema } from "@/lib/accounts/credentials";
import { hashPassword } from "@/lib/accounts/password";
import { parseInput, textSchema } from "@/lib/input";
import { paths } from "@/lib/paths";
import { Problem } from "@/lib/problem";
import { settings } from "@/lib/settings";
import { audit } from "@/services/verb";
import { lockAccounts } from "./lock-accounts";
import { findPasswordLink, issuePasswordLink } from "./password-links";

const environmentSchema = z.object({ STORMLOG_ADMIN_EMAIL: emailSchema, STORMLOG_ADMIN_PASSWORD: newPasswordSchema });
const setUpSchema = z.object({ token: textSchema(100), email: emailSchema, password: newPasswordSchema });

/** Only while there is no account, so that a password changed since is never put back. */
export async function createAdminFromEnvironment(): Promise<void> {
  const isAskedFor = settings().STORMLOG_ADMIN_EMAIL ?? settings().STORMLOG_ADMIN_PASSWORD;
  if (!isAskedFor || (await hasUsers(store()))) return;
  const { STORMLOG_ADMIN_EMAIL: email, STORMLOG_ADMIN_PASSWORD: password } = parseInput(environmentSchema, settings());
  const passwordHash = await hashPassword(password);
  await store().transaction((tx) => addFirstAdmin(tx, email, passwordHash));
}

/** The path of a new set-up link, or null while any account is enabled. */
export async function issueSetUpLink(): Promise<string | null> {
  return (await hasEnabledUsers(store())) ? null : paths.setUp(await issuePasswordLink(store(), null));
}

export async function isSetUpLinkOpen(token: string): Promise<boolean> {
  return !(await hasEnabledUsers(store())) && (await findPasswordLink(store(), token))?.email === null;
}

export async function completeSetUp(input: unknown): Promise<{ email: string; password: string }> {
  const { token, email, password } = parseInput(setUpSchema, input);
  const spent = new Problem("not-found", "This set-up link has been used or has expired.");
  if (!(await isSetUpLinkOpen(token))) throw spent;
  const passwordHash = await hashPassword(password);
  if (!(await store().transaction((tx) => addFirstAdmin(tx, email, passwordHash)))) throw spent;
  return { email, password };
}

async function addFirstAdmin(tx: Transaction, email: string, passwordHash: string): Promise<boolean> {
  await lockAccounts(tx);
  if (await hasEnabledUsers(tx)) return false;
  // After a recovery the address may be that of a disabled account.
  const admin = { email, passwordHash, role: "admin" as const, disabledAt: null };
  await tx.insert(users).values(admin).onConflictDoUpdate({ target: users.email, set: admin });
  await audit(tx, { name: email }, "user.set-up", { subject: email });
  return true;
}
