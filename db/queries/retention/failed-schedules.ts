import { and, inArray, isNotNull, sql } from "drizzle-orm";
import { retentionPolicies } from "@/db/schema/retention";
import { store } from "@/db/store";

interface FailedSchedule {
  sourceId: number;
  /** May name a folder or a database role, so it is for admins. */
  error: string;
  failedAt: Date;
}

/** Those of the sources whose last scheduled purge failed. */
export function readFailedSchedules(sourceIds: number[]): Promise<FailedSchedule[]> {
  const { sourceId, failure, failedAt } = retentionPolicies;
  return store()
    .select({ sourceId, error: sql<string>`${failure}`, failedAt: sql`${failedAt}`.mapWith(failedAt) })
    .from(retentionPolicies)
    .where(and(inArray(sourceId, sourceIds), isNotNull(failure)));
}
