import { and, count, desc, eq, min, not, sql } from "drizzle-orm";
import { publishedRows } from "@/db/collected/published";
import type { Log } from "@/db/log/log";
import type { Job } from "@/db/queries/jobs/find-job";
import { collectedRecordStatuses as statuses } from "@/db/schema/collected";
import { seesText } from "@/lib/access";

export interface ErrorCount {
  /** Null for records from a status file, which gives no reason. */
  code: string | null;
  count: number;
  example: string | null;
}

/** A bulk job's failed records by error code, the commonest first. */
export function countErrors(log: Log, job: Pick<Job, "key">): Promise<ErrorCount[]> {
  const example = seesText(log.reader) ? min(statuses.errorMessage) : sql<null>`null`;
  return log.db
    .select({ code: statuses.errorCode, count: count(), example })
    .from(statuses)
    .where(and(publishedRows(statuses, log.source.id), eq(statuses.jobId, job.key), not(statuses.success)))
    .groupBy(statuses.errorCode)
    .orderBy(desc(count()), statuses.errorCode);
}
