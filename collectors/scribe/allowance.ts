import type { Clock } from "@/collectors/clock";
import { formatExact } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { DAY, MINUTE } from "@/lib/time/duration";
import type { ScribeSettings } from "./settings";
import { type Calls, readWatermark } from "./watermark";

const DAILY_LIMIT = 15_000;
/** Of Scribe's 60, which the customer's other integrations draw on too. */
const CALLS_A_MINUTE = 50;
/** This part of a day's share is free from midnight. The rest accrues, so that a busy morning can't blind the evening. */
const FREE_AT_ONCE = 0.25;

/** Keeps one organization's calls within Scribe's limits. Its tally lives in the watermark, and so outlasts a restart. */
export class Allowance {
  constructor(
    private readonly calls: Calls,
    private readonly settings: ScribeSettings,
    private readonly clock: Clock,
  ) {}

  async take(signal: AbortSignal): Promise<void> {
    const { calls, clock } = this;
    if (clock.now() < (calls.pausedUntil ?? 0)) throw throttled();

    const limiting = calls.recent.at(-CALLS_A_MINUTE);
    const wait = limiting === undefined ? 0 : Math.min(limiting + MINUTE - clock.now(), MINUTE);
    if (wait > 0) await clock.sleep(wait, signal);

    const now = clock.now();
    if (calls.day !== dayOf(now)) Object.assign(calls, { day: dayOf(now), count: 0 });
    const allowed = dailyAllowance(this.settings);
    if (calls.count >= allowed * Math.min(1, FREE_AT_ONCE + (now % DAY) / DAY)) {
      throw new Problem(
        "unavailable",
        `Collection is paused after ${formatExact(calls.count)} of today's ${formatExact(allowed)} calls, and goes on ` +
          "as more fall due. Raise the share of the daily calls, or collect less often.",
      );
    }
    calls.count++;
    calls.recent = [...calls.recent.filter((time) => time > now - MINUTE), now];
  }

  /** Scribe can disable an organization that keeps calling while throttled. */
  pause(ms: number): never {
    this.calls.pausedUntil = this.clock.now() + ms;
    throw throttled();
  }
}

/** Today's calls to each organization, from a source's stored watermark. */
export function describeUse(settings: ScribeSettings, watermark: unknown, now = Date.now()): string | undefined {
  const uses = Object.values(readWatermark(watermark).calls)
    .filter(({ name }) => name !== undefined)
    .map(({ name, day, count }) => `${name} ${formatExact(day === dayOf(now) ? count : 0)}`);
  if (uses.length === 0) return undefined;
  const share = `${formatExact(dailyAllowance(settings))} of Scribe's ${formatExact(DAILY_LIMIT)}`;
  return `Calls today (UTC): ${uses.join(", ")}. Stormlog takes at most ${share} for each organization.`;
}

function dailyAllowance({ dailyShare }: ScribeSettings): number {
  return (DAILY_LIMIT * Number(dailyShare)) / 100;
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function throttled(): Problem {
  return new Problem("unavailable", "Scribe answered Rate Limit Exceeded. Collection goes on after a pause.");
}
