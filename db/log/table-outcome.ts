import { type SQL, sql } from "drizzle-orm";
import { isAmong } from "@/db/is-among";
import type { IdSpan } from "@/lib/jobs/id-spans";
import type { Log } from "./log";
import { exceptions, jobs, jobTables } from "./shape";

/**
 * For a row of `jobTables`: whether an exception of its job names the table. The planner likes to hash every exception
 * in the log, however few rows there are. Spans keep that small; without them, OFFSET keeps it to the index.
 */
export function hadException(log: Log, spans?: IdSpan[]): SQL<boolean> {
  const namingIt = sql`select from ${log.exceptions}
    where ${exceptions.jobId} = ${jobTables.jobId} and ${exceptions.table} = ${jobTables.name}`;
  if (!spans) return sql`exists (${namingIt} ${sql.raw(log.childrenIndexed ? "offset 0" : "")})`;
  // Few jobs have exceptions, so asking that first spares most rows the lookup that a wrong estimate gives each.
  const ofSpans = log.inSparseSpans(exceptions.jobId, spans);
  const hasAny = isAmong(jobTables.jobId, sql`select ${exceptions.jobId} from ${log.exceptions} where ${ofSpans}`);
  return sql`(${hasAny} and exists (${namingIt} and ${ofSpans}))`;
}

/**
 * For a row of `jobTables` joined to its job: whether the copy ended with nothing known against it.
 * Only a system with a word of its own calls a job failed, which spares inferring CopyStorm's status for every row.
 */
export function isGoodCopy(log: Log, spans: IdSpan[]): SQL<boolean> {
  return sql`((${jobTables.endedAt} is not null or ${jobs.endedAt} is not null)
    and coalesce(${jobTables.failed}, 0) = 0
    and (${jobs.statusWord} is null or ${jobs.status} not in ('failed', 'cancelled'))
    and not ${hadException(log, spans)})`;
}
