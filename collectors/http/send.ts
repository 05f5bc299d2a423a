import type { Clock } from "@/collectors/clock";
import { Standstill } from "@/collectors/setbacks";
import { MINUTE, SECOND } from "@/lib/time/duration";

const RETRY_DELAYS = [SECOND, 4 * SECOND];
/** For the whole reply, which can be a large result file. */
const TIME_LIMIT = 30 * MINUTE;
const MAX_RETRY_AFTER = 15 * MINUTE;

export interface Caller {
  signal: AbortSignal;
  clock: Clock;
  /** Awaited before every attempt, for an API that counts them. */
  beforeAttempt?: () => Promise<void>;
}

/** One call, tried again after a dropped connection or a server's fault. No redirect is followed: it could leak the login. */
export async function send(url: URL, init: RequestInit, caller: Caller): Promise<Response> {
  for (let attempt = 0; ; attempt++) {
    await caller.beforeAttempt?.();
    const delay = RETRY_DELAYS[attempt];
    try {
      const signal = AbortSignal.any([caller.signal, AbortSignal.timeout(TIME_LIMIT)]);
      const response = await fetch(url, { ...init, redirect: "manual", signal });
      if (response.status < 500 || delay === undefined) return response;
      await response.body?.cancel();
    } catch (error) {
      caller.signal.throwIfAborted();
      if (delay === undefined) throw new Standstill("unavailable", `${url.host} can't be reached: ${causeOf(error)}`);
    }
    await caller.clock.sleep(delay, caller.signal);
  }
}

/** How long a throttled caller should wait. */
export function retryAfter(response: Response): number {
  return Math.min(Number(response.headers.get("retry-after")) * SECOND || MINUTE, MAX_RETRY_AFTER);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause !== undefined && causeOf(error.cause)) || error.message;
}
