import { type SQL, sql } from "drizzle-orm";
import type { CatalogTable } from "./catalog";
import { TableReader } from "./table-reader";

const SILENCE_LIMIT = sql`now() - interval '24 hours'`;

/** `endTime` moves as each table ends, so where `elapsedTime` exists it must be set too. */
export function isFinished(job: TableReader): SQL {
  const ended = sql`${job.instant("endTime")} is not null`;
  return job.has("elapsedTime") ? sql`(${ended} and ${job.number("elapsedTime")} is not null)` : ended;
}

export function lastActivity(job: TableReader): SQL {
  return sql`greatest(${job.instant("startTime")}, ${job.instant("endTime")})`;
}

/** CopyStorm records no status. This is the one rule that infers it. */
export function inferStatus(jobTable: CatalogTable, tableTable: CatalogTable | undefined): SQL {
  const job = new TableReader(jobTable);
  return sql`case
    when ${isFinished(job)} then case when ${job.number("nExceptions")} > 0 then 'exceptions' else 'ok' end
    when ${laterJobFinished(job, new TableReader(jobTable, "later"))} then 'interrupted'
    when ${lastActivity(job)} > ${SILENCE_LIMIT} then 'running'
    when ${tableTable ? lastTableActivity(job, new TableReader(tableTable, "copied")) : sql`null`} > ${SILENCE_LIMIT} then 'running'
    else 'interrupted' end`;
}

// Ordered and limited, because for EXISTS the planner would scan from the oldest job.
function laterJobFinished(job: TableReader, later: TableReader): SQL {
  return sql`(
    select true from ${later.from}
    where ${later.number("jobId")} > ${job.number("jobId")} and ${isFinished(later)}
      and ${later.text("configFileName")} is not distinct from ${job.text("configFileName")}
      and ${later.text("configFileDir")} is not distinct from ${job.text("configFileDir")}
    order by ${later.number("jobId")} limit 1)`;
}

function lastTableActivity(job: TableReader, table: TableReader): SQL {
  return sql`(select max(${lastActivity(table)}) from ${table.from} where ${table.number("jobId")} = ${job.number("jobId")})`;
}
