import { listSources } from "@/db/queries/sources";
import { BACKGROUND } from "@/lib/access";
import { SECOND } from "@/lib/time/duration";
import type { Task } from "@/services/background/task";
import { indexSource } from "./index-source";
import { dropIndexesOfRemovedSources } from "./indexed-logs";

export const indexTask: Task = {
  name: "index",
  pauseMs: 4 * SECOND,
  async run(signal: AbortSignal): Promise<void> {
    await dropIndexesOfRemovedSources();
    const sources = await listSources(BACKGROUND);
    // Side by side, so that a source that is down or slow doesn't hold up the others.
    const outcomes = await Promise.allSettled(sources.map((source) => indexSource(source, {}, signal)));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  },
};
