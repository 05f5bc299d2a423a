import { and, eq, gt, sql } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { passwordLinks, type User, users } from "@/db/schema/accounts";
import { hashToken, newToken } from "@/lib/accounts/token";
import { paths } from "@/lib/paths";
import { DAY } from "@/lib/time/duration";

const LINK_LIFETIME = 7 * DAY;

/** The path of the person's one-time link, or null when they already have a password. */
export interface Welcome {
  email: string;
  path: string | null;
}

export async function issueWelcome(db: Executor, { id, email, passwordHash }: User): Promise<Welcome> {
  return { email, path: passwordHash ? null : paths.welcome(await issuePasswordLink(db, id)) };
}

export async function issuePasswordLink(db: Executor, userId: number | null): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + LINK_LIFETIME);
  await db.insert(passwordLinks).values({ tokenHash: hashToken(token), userId, expiresAt });
  return token;
}

/** Whom an unused link is for. A set-up link is for nobody yet. */
export async function findPasswordLink(db: Executor, token: string): Promise<{ email: string | null } | undefined> {
  const [link] = await db
    .select({ email: users.email })
    .from(passwordLinks)
    .leftJoin(users, eq(users.id, passwordLinks.userId))
    .where(and(eq(passwordLinks.tokenHash, hashToken(token)), gt(passwordLinks.expiresAt, sql`now()`)));
  return link;
}
