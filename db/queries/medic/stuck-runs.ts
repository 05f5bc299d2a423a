import { and, desc, type SQL, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Job } from "@/db/queries/jobs/find-job";
import { type JobItem, jobItemColumns, toJobItem } from "@/db/queries/jobs/job-item";

const MOST_RUNS = 100;

export type StuckRun = JobItem & { since: Date };

/** A run that never started has no time of its own, but it is at least as old as the next one that did. */
function waitingSince(log: Log): SQL {
  const nextStart = sql`select later.started_at from (select * from ${log.jobs}) as later
    where later.id > jobs.id and later.started_at is not null order by later.id limit 1`;
  return sql`coalesce(${jobs.lastActiveAt}, (${nextStart}))`;
}

/** Medic runs that have been Pending for an hour or Running for a day, the newest first. */
export async function findStuckRuns(log: Log, only?: Pick<Job, "key">): Promise<StuckRun[]> {
  const since = waitingSince(log);
  const limit = sql`case ${jobs.status} when 'queued' then interval '1 hour' when 'running' then interval '24 hours' end`;
  const rows = await log.db
    .select({ run: jobItemColumns, since: sql`${since}`.mapWith(jobs.at) })
    .from(log.jobs)
    .where(and(sql`${since} < now() - ${limit}`, only && sql`${jobs.id} = ${only.key}::bigint`))
    .orderBy(desc(jobs.id))
    .limit(MOST_RUNS);
  return rows.map(({ run, since }) => ({ ...toJobItem(log, run), since }));
}
