import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import { leases } from "@/db/schema/leases";
import { store } from "@/db/store";
import { logger } from "@/lib/logger";
import { SECOND } from "@/lib/time/duration";

const TERM_SECONDS = 15;
const RENEW_MS = 3 * SECOND;
const RETRY_MS = 250;

const newExpiry = sql`now() + make_interval(secs => ${TERM_SECONDS})`;

type LeasedWork<Result> = (signal: AbortSignal) => Promise<Result>;

/**
 * Does the work unless some process is doing it already, and then answers null. A killed holder's lease runs out
 * after 15 seconds. The work's signal aborts when `stop` does, or when the lease has passed to another process.
 */
export async function withLease<Result>(
  name: string,
  stop: AbortSignal,
  work: LeasedWork<Result>,
): Promise<{ result: Result } | null> {
  const holder = randomUUID();
  if (!(await acquire(name, holder))) return null;

  const held = and(eq(leases.name, name), eq(leases.holder, holder));
  const ended = new AbortController();
  // A task works on all sources side by side, and each listens for as long as its own work lasts.
  setMaxListeners(0, ended.signal);
  const forwardStop = (): void => ended.abort(stop.reason);
  stop.addEventListener("abort", forwardStop);
  if (stop.aborted) forwardStop();
  const renewal = setInterval(async () => {
    try {
      const renewed = await store().update(leases).set({ expiresAt: newExpiry }).where(held);
      if (renewed.count === 0) ended.abort();
    } catch (err) {
      logger().warn({ err, lease: name }, "A lease could not be renewed");
      ended.abort();
    }
  }, RENEW_MS);

  try {
    return { result: await work(ended.signal) };
  } finally {
    clearInterval(renewal);
    stop.removeEventListener("abort", forwardStop);
    // If this fails the lease runs out by itself, and the work's own outcome is the one to report.
    await store()
      .delete(leases)
      .where(held)
      .catch(() => {});
  }
}

/** Waits for the lease, then does the work. */
export async function awaitLease<Result>(name: string, stop: AbortSignal, work: LeasedWork<Result>): Promise<Result> {
  for (;;) {
    const done = await withLease(name, stop, work);
    if (done) return done.result;
    await sleep(RETRY_MS, undefined, { signal: stop });
  }
}

export async function isLeased(name: string): Promise<boolean> {
  return (await store().$count(leases, and(eq(leases.name, name), gt(leases.expiresAt, sql`now()`)))) > 0;
}

async function acquire(name: string, holder: string): Promise<boolean> {
  const taken = await store()
    .insert(leases)
    .values({ name, holder, expiresAt: newExpiry })
    .onConflictDoUpdate({
      target: leases.name,
      set: { holder, expiresAt: newExpiry },
      setWhere: lt(leases.expiresAt, sql`now()`),
    });
  return taken.count > 0;
}
