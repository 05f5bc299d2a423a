import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { effectiveRole } from "@/db/queries/accounts/list-api-tokens";
import { apiTokens, signIns, users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";
import { hashToken, signToken } from "@/lib/accounts/token";
import { MINUTE } from "@/lib/time/duration";

// Both checks read the account itself, so a change to it holds from the very next request.

const LAST_USE_PRECISION = MINUTE;

export async function memberOfSignIn(token: string): Promise<Member | null> {
  const [user] = await store()
    .select({ id: users.id, name: users.email, role: users.role, timeZone: users.timeZone })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(and(eq(signIns.tokenHash, signToken(token)), gt(signIns.expiresAt, sql`now()`), isNull(users.disabledAt)));
  return user ? { kind: "member", ...user } : null;
}

export async function memberOfApiToken(token: string): Promise<Member | null> {
  const isToken = eq(apiTokens.tokenHash, hashToken(token));
  const [found] = await store()
    .select({ id: users.id, name: users.email, role: effectiveRole, usedAt: apiTokens.lastUsedAt })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(and(isToken, isNull(users.disabledAt)));
  if (!found) return null;

  const { usedAt, ...owner } = found;
  if (!usedAt || Date.now() - usedAt.getTime() > LAST_USE_PRECISION) {
    await store().update(apiTokens).set({ lastUsedAt: new Date() }).where(isToken);
  }
  return { kind: "member", ...owner };
}
