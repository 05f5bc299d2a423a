import { realClock } from "@/collectors/clock";
import { TextFile } from "@/collectors/files/text-file";
import { inPages } from "@/collectors/pages";
import type { CollectedPage, System } from "@/collectors/system";
import { plural } from "@/lib/format";
import { BulkApi } from "./api";
import { bulkWatermark, collectLoads, followedJobs } from "./collect";
import { importStatuses } from "./import-statuses";
import { jobListSchema } from "./replies";
import { type BulkSettings, bulkSettings } from "./settings";

export const salesforceBulk: System<BulkSettings> = {
  settings: bulkSettings,
  files: "The output of a job, batch or record status query: two, three or four columns with no header.",

  async testConnection(settings, signal): Promise<string> {
    const api = new BulkApi(settings, { signal, clock: realClock });
    const { records, done } = await api.read(api.v2, jobListSchema);
    if (settings.jobs === "followed")
      return `Signed in, with ${plural((await followedJobs(settings, signal)).size, "job")} to follow.`;
    return `Signed in, and found ${done ? "" : "more than "}${plural(records.length, "bulk job")}.`;
  },

  collect(settings, { watermark: stored, signal, clock = realClock }): AsyncGenerator<CollectedPage> {
    const watermark = bulkWatermark.safeParse(stored).data ?? { finished: [], unfinished: {} };
    return inPages(collectLoads(settings, watermark, { signal, clock }), watermark);
  },

  importFile: (settings, file) => importStatuses(new TextFile(file, settings)),
};
