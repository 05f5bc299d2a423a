import { and, eq, gt, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { type Share, shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import { passwordSchema } from "@/lib/accounts/credentials";
import { verifyPassword } from "@/lib/accounts/password";
import { hashToken, signToken } from "@/lib/accounts/token";
import { parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { throttled } from "@/services/accounts/throttle";

const unlockSchema = z.object({ password: passwordSchema });

/** An unknown, an expired and a revoked link all fail alike. */
export async function findOpenShare(token: string): Promise<Share> {
  const isOpen = and(isNull(shares.revokedAt), gt(shares.expiresAt, sql`now()`));
  const [share] = await store()
    .select()
    .from(shares)
    .where(and(eq(shares.tokenHash, hashToken(token)), isOpen));
  if (!share) throw new Problem("not-found", "This link has expired or has been revoked.");
  return share;
}

function passOf(share: Share): string {
  return signToken(`share ${share.tokenHash} ${share.passwordHash}`);
}

export function isUnlocked(share: Share, pass: string | undefined): boolean {
  // Comparing hashes takes a time that says nothing about the pass.
  return share.passwordHash === null || hashToken(pass ?? "") === hashToken(passOf(share));
}

/** Answers the pass that a visitor's browser keeps in place of the password. */
export async function unlockShare(share: Share, input: unknown, address: string): Promise<string> {
  const { password } = parseInput(unlockSchema, input);
  const guess = { target: `share ${share.id}`, address };
  if (await throttled(guess, () => verifyPassword(password, share.passwordHash))) return passOf(share);
  throw new Problem("unauthenticated", "The password is wrong.");
}

export async function countView(id: number): Promise<void> {
  await store()
    .update(shares)
    .set({ views: sql`${shares.views} + 1`, lastUsedAt: new Date() })
    .where(eq(shares.id, id));
}
