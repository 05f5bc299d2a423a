import { openLog, streamsOf } from "@/db/log/open-log";
import type { Source } from "@/db/schema/sources";
import { BACKGROUND } from "@/lib/access";
import { awaitLease } from "@/services/background/lease";
import { type IndexOptions, indexLog } from "./index-log";

/** Indexes the source until it has caught up, after waiting for any other process that is doing so. */
export function indexSource(source: Source, options: IndexOptions, stop: AbortSignal): Promise<void> {
  return awaitLease(`index:${source.id}`, stop, async (signal) => {
    for (const stream of streamsOf(source)) await indexLog(await openLog(BACKGROUND, source, stream), options, signal);
  });
}
