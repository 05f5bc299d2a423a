import type { Log } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { findJob, type Job } from "@/db/queries/jobs/find-job";
import type { Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";

export async function findBulkJob(reader: Reader, source: string, id: string): Promise<[Log, Job]> {
  const log = await openLog(reader, source);
  if (log.source.kind !== "salesforce-bulk")
    throw new Problem("not-found", `${source} is not a Salesforce Bulk source.`);
  return [log, await findJob(log, id)];
}
