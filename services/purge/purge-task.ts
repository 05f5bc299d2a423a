import { setTimeout as sleep } from "node:timers/promises";
import { isUnfinished } from "@/db/queries/retention/purges";
import { purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { logger } from "@/lib/logger";
import { withLease } from "@/services/background/lease";
import type { Task } from "@/services/background/task";
import { carryOn, purgeLeaseOf } from "./carry-on";

const POLL_MS = 1000;

/** Takes up each purge and undo that nobody is working on: a new one, or one whose process was killed. */
export const purgeTask: Task = {
  name: "purge",
  pauseMs: POLL_MS,
  async run(signal: AbortSignal): Promise<void> {
    // Side by side, so that a long purge doesn't hold up another source's.
    const working = new Map<string, Promise<unknown>>();
    try {
      do {
        const unfinished = await store()
          .select({ id: purges.id, sourceId: purges.sourceId })
          .from(purges)
          .where(isUnfinished);
        for (const { id, sourceId } of unfinished.filter((purge) => !working.has(purge.id))) {
          const work = withLease(purgeLeaseOf(sourceId), signal, (held) => carryOn(id, held))
            .catch((err) => logger().error({ err, purge: id }, "A purge was interrupted and will be resumed"))
            .finally(() => working.delete(id));
          working.set(id, work);
        }
        if (working.size > 0) await Promise.race([sleep(POLL_MS), Promise.all(working.values())]);
      } while (working.size > 0 && !signal.aborted);
    } finally {
      await Promise.all(working.values());
    }
  },
};
