// A collected failure outside any run is in no job's count, and so in no summary. CopyStorm has none.
import { and, count, eq, max, min, sql } from "drizzle-orm";
import { NO_JOB } from "@/db/collected/tables";
import { inRange } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import { bucketOf } from "@/db/summaries/totals-query";
import type { Buckets } from "@/lib/time/buckets";
import type { TimeRange } from "@/lib/time/time-range";

const IS_OUTSIDE_RUNS = eq(exceptions.jobId, NO_JOB);

/** The times of the first and the last such exception, in milliseconds. */
export async function readExtentOutsideRuns(log: Log): Promise<number[]> {
  if (log.source.kind === "copystorm") return [];
  const [extent] = await log.db
    .select({ first: min(exceptions.at), last: max(exceptions.at) })
    .from(log.exceptions)
    .where(IS_OUTSIDE_RUNS);
  return [extent?.first, extent?.last].flatMap((time) => time?.getTime() ?? []);
}

/** `bucket` is an index into the periods, or null for those without a time. */
export async function countOutsideRuns(
  log: Log,
  range: TimeRange,
  buckets: Buckets,
): Promise<{ bucket: number | null; exceptionCount: number }[]> {
  if (log.source.kind === "copystorm") return [];
  return log.db
    .select({ bucket: bucketOf(exceptions.at, buckets), exceptionCount: count() })
    .from(log.exceptions)
    .where(and(IS_OUTSIDE_RUNS, inRange(exceptions.at, range)))
    .groupBy(sql`1`);
}
