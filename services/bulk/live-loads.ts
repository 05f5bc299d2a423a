import { realClock } from "@/collectors/clock";
import { BulkApi } from "@/collectors/salesforce-bulk/api";
import { readLoad } from "@/collectors/salesforce-bulk/load";
import { statusParts } from "@/collectors/salesforce-bulk/read-statuses";
import { bulkSettings } from "@/collectors/salesforce-bulk/settings";
import type { Source } from "@/db/schema/sources";
import { settingsOfSource } from "@/services/collection/source-settings";
import type { LoadFinder, LoadView } from "./load-view";

/** Asks Salesforce itself and stores nothing, so it never has to wait for a collection. */
export function liveLoads(source: Source, signal: AbortSignal): LoadFinder {
  const api = new BulkApi(bulkSettings.parse(settingsOfSource(source)), { signal, clock: realClock });

  return async (jobId) => {
    const load = await readLoad(api, jobId);
    if (!load) return undefined;
    return {
      state: load.info.state,
      status: load.job.status,
      finished: load.finished,
      knowsEveryRecord: load.job.failed !== undefined,
      live: true,
      async *batches(): ReturnType<LoadView["batches"]> {
        yield (load.batches ?? []).map(({ id, state }) => ({ batchId: id, state }));
      },
      async *records(): ReturnType<LoadView["records"]> {
        for (const part of statusParts(api, load, "all")) yield* part.read();
      },
    };
  };
}
