import { sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { IdSpan } from "@/lib/jobs/id-spans";

/** The ids among which runs are waiting or under way, leaving out those last heard of before a time. */
export async function spansOfOpenRuns(log: Log, since: Date): Promise<IdSpan[]> {
  // The date goes first, because the status takes several times longer to work out.
  return log.db.execute<{ fromId: number; toId: number }>(sql`
    select min(${jobs.id} + 0)::float8 as "fromId", max(${jobs.id} + 0)::float8 as "toId" from ${log.jobs}
    where case when ${jobs.lastActiveAt} < ${since.toISOString()}::timestamptz then false
      else ${jobs.status} in ('queued', 'running') end
    having count(*) > 0`);
}
