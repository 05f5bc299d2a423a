import { setTimeout as sleep } from "node:timers/promises";
import { alertChannels } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { SECOND } from "@/lib/time/duration";
import type { Task } from "@/services/background/task";
import { readHealth } from "@/services/overview/source-health";
import { deliverDue, dropOldDeliveries } from "./deliver";
import { raiseAlerts } from "./raise-alerts";

/** Long enough for a database to restart without anybody being woken. */
const SECOND_LOOK = 20 * SECOND;

export const raiseAlertsTask: Task = {
  name: "raise-alerts",
  pauseMs: 15 * SECOND,
  async run(signal: AbortSignal): Promise<void> {
    if ((await store().$count(alertChannels)) === 0) return;
    let health = await readHealth(BACKGROUND);
    if (health.some(({ findings }) => findings.some(({ kind }) => kind === "source-unreachable"))) {
      await sleep(SECOND_LOOK, undefined, { signal });
      health = await readHealth(BACKGROUND);
    }
    // Without the lease another process may already have told of a later state.
    if (signal.aborted) return;
    await raiseAlerts(health, new Date());
    await dropOldDeliveries();
  },
};

export const deliverAlertsTask: Task = { name: "deliver-alerts", pauseMs: 5 * SECOND, run: deliverDue };
