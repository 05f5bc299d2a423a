import { getTableColumns, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { Problem } from "@/lib/problem";
import { type JobItem, jobItemColumns, toJobItem } from "./job-item";

const detailColumns = {
  /** What the job's tables and exceptions refer to. */
  key: jobs.id,
  configDirectory: jobs.configDirectory,
  installDirectory: jobs.installDirectory,
  processId: jobs.processId,
  details: jobs.details,
};

export interface Job extends JobItem, Pick<typeof jobs.$inferSelect, Exclude<keyof typeof detailColumns, "key">> {
  key: number;
}

export type JobTable = typeof jobTables.$inferSelect;

export async function findJob(log: Log, ref: string): Promise<Job> {
  const [row] = await log.db
    .select({ item: jobItemColumns, detail: detailColumns })
    .from(log.jobs)
    .where(log.jobWithRef(ref))
    .limit(1);
  if (!row) throw new Problem("not-found", `The source ${log.source.name} has no such job. It may have been purged.`);
  return { ...toJobItem(log, row.item), ...row.detail };
}

/** All of a job's tables, in the order in which they started. */
export function readJobTables(log: Log, job: Pick<Job, "key">): Promise<JobTable[]> {
  return log.db
    .select(getTableColumns(jobTables))
    .from(log.jobTables)
    .where(sql`${jobTables.jobId} = ${job.key}::bigint`)
    .orderBy(jobTables.startedAt, jobTables.name);
}
