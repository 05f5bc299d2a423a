import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/lib/time/duration";
import { isLeased } from "./lease";
import { leaseOf, type Task } from "./task";

const WINDOW_MS = 5 * SECOND;
/** About thirty people with live refresh. One admin who watches a purge makes a third of it. */
const CROWD_REQUESTS_A_SECOND = 3;

let tally = { since: Date.now(), requests: 0 };

export function countRequest(): void {
  tally.requests += 1;
}

/** Runs for as long as this server is busy, so its lease tells every process that people are waiting for pages. */
export const crowdTask: Task = {
  name: "crowd",
  pauseMs: WINDOW_MS,
  async run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && takeRate() >= CROWD_REQUESTS_A_SECOND) {
      await sleep(WINDOW_MS, undefined, { signal }).catch(() => {});
    }
  },
};

export function isCrowded(): Promise<boolean> {
  return isLeased(leaseOf(crowdTask));
}

function takeRate(): number {
  const { since, requests } = tally;
  tally = { since: Date.now(), requests: 0 };
  return (requests * SECOND) / (tally.since - since);
}
