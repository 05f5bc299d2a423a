import { inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobTables } from "@/db/log/shape";
import type { TableWork } from "@/lib/jobs/table-shifts";

function medianOf(value: SQLWrapper): SQL<number | null> {
  return sql`percentile_cont(0.5) within group (order by ${value}::float8)`;
}

/** The tables that at least half of the jobs copied, each with its median time and records. */
export function readUsualTables(log: Log, jobKeys: number[]): Promise<TableWork[]> {
  return log.db
    .select({ name: jobTables.name, seconds: medianOf(jobTables.seconds), read: medianOf(jobTables.read) })
    .from(log.jobTables)
    .where(inArray(jobTables.jobId, jobKeys))
    .groupBy(jobTables.name)
    .having(sql`count(*) * 2 >= ${jobKeys.length}::integer`);
}
