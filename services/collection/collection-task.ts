import { setTimeout as sleep } from "node:timers/promises";
import { gt, sql } from "drizzle-orm";
import { dropRowsOfRemovedSources } from "@/db/collected/clear-rows";
import { listSources } from "@/db/queries/sources";
import { collections } from "@/db/schema/collections";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { logger } from "@/lib/logger";
import { SECOND } from "@/lib/time/duration";
import { toProblem } from "@/lib/to-problem";
import type { Task } from "@/services/background/task";
import { collectSource } from "./collect-source";

const PAUSE_MS = 2 * SECOND;

export const collectionTask: Task = {
  name: "collect",
  pauseMs: PAUSE_MS,
  async run(signal: AbortSignal): Promise<void> {
    await dropRowsOfRemovedSources(signal);
    // A first collection can take hours, so other sources are started as they fall due meanwhile.
    const running = new Map<number, Promise<unknown>>();
    try {
      do {
        const busy = new Set(running.keys());
        for (const source of (await listDueSources()).filter(({ id }) => !busy.has(id))) {
          running.set(
            source.id,
            collectInBackground(source, signal).finally(() => running.delete(source.id)),
          );
        }
        await Promise.race([Promise.all(running.values()), sleep(PAUSE_MS, undefined, { ref: false })]);
      } while (running.size > 0 && !signal.aborted);
    } finally {
      await Promise.all(running.values());
    }
  },
};

async function listDueSources(): Promise<Source[]> {
  const sources = (await listSources(BACKGROUND)).filter(({ kind }) => kind !== "copystorm");
  if (sources.length === 0) return [];
  const waiting = await store()
    .select({ id: collections.sourceId })
    .from(collections)
    .where(gt(collections.nextAt, sql`now()`));
  return sources.filter((source) => !waiting.some(({ id }) => id === source.id));
}

async function collectInBackground(source: Source, signal: AbortSignal): Promise<void> {
  try {
    await collectSource(source, signal);
  } catch (err) {
    if (signal.aborted) return;
    const problem = toProblem(err);
    if (problem) logger().warn({ source: source.name, reason: problem.message }, "A collection failed");
    else logger().error({ err, source: source.name }, "A collection failed");
  }
}
