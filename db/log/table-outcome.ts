import { type SQL, sql } from "drizzle-orm";
import type { Log } from "./log";
import { exceptions, jobs, jobTables } from "./shape";

/** For a row of `jobTables`: whether an exception of its job names the table. */
export function hadException(log: Log): SQL<boolean> {
  return sql`exists (select from ${log.exceptions}
    where ${exceptions.jobId} = ${jobTables.jobId} and ${exceptions.table} = ${jobTables.name})`;
}

/**
 * For a row of `jobTables` joined to its job: whether the copy ended with nothing known against it.
 * Only a system with a word of its own calls a job failed, which spares inferring CopyStorm's status for every row.
 */
export function isGoodCopy(log: Log): SQL<boolean> {
  return sql`((${jobTables.endedAt} is not null or ${jobs.endedAt} is not null)
    and coalesce(${jobTables.failed}, 0) = 0
    and (${jobs.statusWord} is null or ${jobs.status} not in ('failed', 'cancelled'))
    and not ${hadException(log)})`;
}
