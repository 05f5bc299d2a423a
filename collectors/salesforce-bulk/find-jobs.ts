import type * as z from "zod";
import { TextFile } from "@/collectors/files/text-file";
import { Problem } from "@/lib/problem";
import { findJobIds } from "@/lib/systems/bulk-load";
import type { BulkApi } from "./api";
import { isQuery } from "./load";
import { jobListSchema } from "./replies";

const MAX_JOB_ID_FILE_LENGTH = 1e6;

/** Each load's id and type. The list is in no order and has no date filter, so every page has to be read. */
export async function discoverJobs(api: BulkApi): Promise<Map<string, string | undefined>> {
  const jobs = new Map<string, string | undefined>();
  const visited = new Set<string>();
  let path: string | undefined = api.v2;
  while (path !== undefined && !visited.has(path)) {
    visited.add(path);
    const page: z.infer<typeof jobListSchema> = await api.read(path, jobListSchema);
    for (const { id, jobType, operation } of page.records) if (!isQuery(operation)) jobs.set(id, jobType);
    path = page.done ? undefined : page.nextRecordsUrl;
  }
  return jobs;
}

/** The ids in the file that a DataStage bulk load writes. Nothing else of the file is ever shown. */
export async function readJobIdFile(path: string, signal: AbortSignal): Promise<string[]> {
  let text = "";
  // Ids are ASCII, and this encoding refuses no byte around them.
  for await (const piece of new TextFile({ path, signal }, { encoding: "windows-1252" }).pieces()) {
    text += piece;
    if (text.length > MAX_JOB_ID_FILE_LENGTH) {
      throw new Problem(
        "invalid",
        `${path} is larger than ${MAX_JOB_ID_FILE_LENGTH / 1e6} MB, so it is no job id file.`,
      );
    }
  }
  const ids = findJobIds(text);
  if (ids.length === 0) throw new Problem("invalid", `${path} holds no job id.`);
  return ids;
}
