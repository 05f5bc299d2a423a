import { eq, lt, sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { attempts } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { Problem } from "@/lib/problem";

const WINDOW_MINUTES = 15;
// The lowest limit is for one address at one target, so that a stranger can't easily lock the owner out.
const MAX_PER_TARGET_AND_ADDRESS = 10;
const MAX_PER_TARGET = 100;
const MAX_PER_ADDRESS = 100;

interface Guess {
  /** Whose password is being tried. */
  target: string;
  address: string;
}

/** Runs a password check unless too many have failed. It is counted first, so that parallel guesses get no more tries. */
export async function throttled({ target, address }: Guess, check: () => Promise<boolean>): Promise<boolean> {
  const limits = new Map([
    [`from ${address}`, MAX_PER_ADDRESS],
    [`${target} from ${address}`, MAX_PER_TARGET_AND_ADDRESS],
    [`${target} from anywhere`, MAX_PER_TARGET],
  ]);
  await store().delete(attempts).where(lt(attempts.resetsAt, sql`now()`));
  await countAttempt(limits);

  const isRight = await check();
  if (isRight) await forgiveAttempt([...limits.keys()]);
  return isRight;
}

/** A refused attempt rolls back, so it neither adds rows nor counts against the target's other addresses. */
function countAttempt(limits: Map<string, number>): Promise<void> {
  const resetsAt = sql`now() + make_interval(mins => ${WINDOW_MINUTES}::int)`;
  return store().transaction(async (tx) => {
    const counted = await tx
      .insert(attempts)
      .values([...limits.keys()].map((key) => ({ key, count: 1, resetsAt })))
      .onConflictDoUpdate({ target: attempts.key, set: { count: sql`${attempts.count} + 1` } })
      .returning();
    if (counted.some(({ key, count }) => count > (limits.get(key) ?? 0))) {
      throw new Problem("throttled", `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`);
    }
  });
}

async function forgiveAttempt(keys: string[]): Promise<void> {
  // One row at a time, which can't deadlock with the counting of another attempt.
  for (const key of keys) {
    await store()
      .update(attempts)
      .set({ count: sql`${attempts.count} - 1` })
      .where(eq(attempts.key, key));
  }
}

/** For a new password, at which nobody has guessed yet. */
export async function forgetAttempts(tx: Transaction, target: string): Promise<void> {
  await tx.delete(attempts).where(sql`starts_with(${attempts.key}, ${`${target} from `})`);
}
