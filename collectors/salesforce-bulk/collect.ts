import * as z from "zod";
import type { Caller } from "@/collectors/http/send";
import type { JobRecord, LogRecord } from "@/collectors/records";
import { Setbacks, Standstill } from "@/collectors/setbacks";
import { formatPercent } from "@/lib/format";
import { Problem } from "@/lib/problem";
import { findJobIds } from "@/lib/systems/bulk-load";
import { BulkApi } from "./api";
import { discoverJobs, readJobIdFile } from "./find-jobs";
import { readLoad } from "./load";
import { loadRecords } from "./load-records";
import { statusParts } from "./read-statuses";
import { withExceptions } from "./record-statuses";
import type { BulkSettings } from "./settings";

/** The rest of the org's daily calls are left to its other integrations. */
const MAX_USED_SHARE = 0.9;

const unfinishedSchema = z.object({
  /** As last seen, in case Salesforce forgets it before it ends. */
  job: z.looseObject({ startedAt: z.coerce.date().optional(), endedAt: z.coerce.date().optional() }),
  partsRead: z.array(z.string()),
});

export const bulkWatermark = z.object({
  /** Jobs that will not change and have been read to the end. */
  finished: z.array(z.string()),
  unfinished: z.record(z.string(), unfinishedSchema),
});

type BulkWatermark = z.infer<typeof bulkWatermark>;

export async function* collectLoads(
  settings: BulkSettings,
  watermark: BulkWatermark,
  caller: Caller,
): AsyncGenerator<LogRecord[]> {
  const api = new BulkApi(settings, caller);
  const setbacks = new Setbacks();

  async function* collectLoad(id: string, jobType?: string): AsyncGenerator<LogRecord[]> {
    const load = await readLoad(api, id, jobType);
    const known = watermark.unfinished[id];
    if (load) {
      const partsRead = known?.partsRead ?? [];
      yield loadRecords(load);
      watermark.unfinished[id] = { job: { ...load.job }, partsRead };
      for (const part of statusParts(api, load, settings.records).filter((each) => !partsRead.includes(each.id))) {
        for await (const statuses of part.read()) yield withExceptions(statuses, part.at);
        partsRead.push(part.id);
      }
      if (!load.finished) return;
    } else if (known) {
      yield abandoned(known.job as unknown as JobRecord);
    } else if (settings.jobs === "followed") {
      throw new Problem("not-found", "Salesforce doesn't know this job. It forgets jobs after seven days.");
    }
    delete watermark.unfinished[id];
    watermark.finished.push(id);
  }

  const jobs = settings.jobs === "all" ? await discoverJobs(api) : await followedJobs(settings, caller.signal);
  watermark.finished = watermark.finished.filter((id) => jobs.has(id));
  const finished = new Set(watermark.finished);

  for (const id of new Set([...Object.keys(watermark.unfinished), ...jobs.keys()])) {
    if (finished.has(id)) continue;
    if (api.usedShare >= MAX_USED_SHARE) {
      throw new Standstill(
        "unavailable",
        `Collection is paused: the org has used ${formatPercent(api.usedShare)} of its daily API calls.`,
      );
    }
    yield* setbacks.survive(`Job ${id}`, collectLoad(id, jobs.get(id)));
  }
  setbacks.report();
}

export async function followedJobs(settings: BulkSettings, signal: AbortSignal): Promise<Map<string, undefined>> {
  const filed = settings.jobIdFile ? await readJobIdFile(settings.jobIdFile, signal) : [];
  return new Map([...findJobIds(settings.jobIds), ...filed].map((id) => [id, undefined]));
}

function abandoned(job: JobRecord): LogRecord[] {
  return job.status === "running" || job.status === "queued" ? [{ ...job, status: "interrupted" }] : [];
}
