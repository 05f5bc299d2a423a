import { median, quantile } from "@/lib/statistics";
import { MINUTE } from "@/lib/time/duration";
import type { ConfigHealth } from "./config-health";

const FEWEST_DURATIONS = 8;
const TIMES_USUAL = 3;
const TIMES_A_SLOW_RUN = 2;
const SLOW_RUN = 0.9;
const LEAST_EXCESS = 5 * MINUTE;

/** Far too long is well past the usual run and also past the slow ones, such as each Monday's first. */
export function usualDurationOf(durations: number[]): ConfigHealth["usualDuration"] {
  const usual = median(durations);
  const slow = quantile(durations, SLOW_RUN);
  if (usual === null || slow === null || durations.length < FEWEST_DURATIONS) return null;
  return { usual, tooLong: Math.max(TIMES_USUAL * usual, TIMES_A_SLOW_RUN * slow, usual + LEAST_EXCESS) };
}
