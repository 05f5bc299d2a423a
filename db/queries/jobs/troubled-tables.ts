import { and, count, isNotNull, min, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import type { Job } from "./find-job";

export interface TroubledTable {
  name: string;
  exceptions: number;
  firstAt: Date | null;
}

/** The tables that a job's exceptions name, whether or not the job has a row for them. */
export function readTroubledTables(log: Log, job: Pick<Job, "key">): Promise<TroubledTable[]> {
  return log.db
    .select({ name: sql<string>`${exceptions.table}`, exceptions: count(), firstAt: min(exceptions.at) })
    .from(log.exceptions)
    .where(and(sql`${exceptions.jobId} = ${job.key}::bigint`, isNotNull(exceptions.table)))
    .groupBy(exceptions.table);
}
