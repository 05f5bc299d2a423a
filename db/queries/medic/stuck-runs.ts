import { and, desc, type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { type JobItem, jobItemColumns, toJobItem } from "@/db/queries/jobs/job-item";
import { ALL_IDS, type IdSpan } from "@/lib/jobs/id-spans";

const MOST_RUNS = 100;

export type StuckRun = JobItem & { since: Date };

/** A run that never started has no time of its own, but it is at least as old as the next one that did. */
function waitingSince(log: Log): SQL {
  const nextStart = sql`select later.started_at from (select * from ${log.jobs}) as later
    where later.id > jobs.id and later.started_at is not null order by later.id limit 1`;
  return sql`coalesce(${jobs.lastActiveAt}, (${nextStart}))`;
}

/** Medic runs that have been Pending for an hour or Running for a day, the newest first. */
export async function findStuckRuns(log: Log, spans: IdSpan[] = [ALL_IDS]): Promise<StuckRun[]> {
  const since = waitingSince(log);
  const limit = sql`case ${jobs.status} when 'queued' then interval '1 hour' when 'running' then interval '24 hours' end`;
  const rows = await log.db
    .select({ run: jobItemColumns, since: sql`${since}`.mapWith(jobs.at) })
    .from(log.jobs)
    .where(and(inSpans(jobs.id, spans), sql`${since} < now() - ${limit}`))
    .orderBy(desc(jobs.id))
    .limit(MOST_RUNS);
  return rows.map(({ run, since }) => ({ ...toJobItem(log, run), since }));
}
