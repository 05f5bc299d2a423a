import { setTimeout as sleep } from "node:timers/promises";
import { logger } from "@/lib/logger";
import { withLease } from "./lease";

/** Work that one server at a time repeats. It keeps its state in the database, so any server can take it over. */
export interface Task {
  name: string;
  /** The pause between one run's end and the next one's start. */
  pauseMs: number;
  /** When the signal aborts, finishes its current batch and returns. */
  run(signal: AbortSignal): Promise<void>;
}

export function leaseOf({ name }: Task): string {
  return `task:${name}`;
}

/** Repeats the task until `stop` aborts. A lasting failure is logged once. */
export async function repeat(task: Task, stop: AbortSignal): Promise<void> {
  let failing = false;
  while (!stop.aborted) {
    try {
      await withLease(leaseOf(task), stop, task.run);
      failing = false;
    } catch (err) {
      if (!failing && !stop.aborted)
        logger().error({ err, task: task.name }, "A background task failed and will be tried again");
      failing = true;
    }
    await sleep(task.pauseMs, undefined, { signal: stop }).catch(() => {});
  }
}
