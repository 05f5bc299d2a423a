import { and, sql } from "drizzle-orm";
import { inSpans, isAnyId, isNameOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { coverageOf } from "@/db/summaries/coverage";
import { spansDuring } from "@/db/summaries/reading-plan";
import { DAY, HOUR } from "@/lib/time/duration";

interface Change {
  at: Date | null;
  table: string | null;
}

export interface ProbableJob {
  jobId: string | null;
  /** The table as that job's log spells it, if the job copied it. */
  copiedTable: string | null;
}

interface JobWindow {
  id: number;
  ref: string;
  from: number;
  to: number;
}

/** A job's last activity moves only when a table is done, so an unfinished job may be at work for a while after it. */
export const UNFINISHED_GRACE_MS = HOUR;

const LONGEST_JOB_MS = 7 * DAY;

const start = sql<number>`floor(date_part('epoch', ${jobs.startedAt}) * 1000)`;
const end = sql<number>`ceil(coalesce(date_part('epoch', ${jobs.endedAt}) * 1000,
  date_part('epoch', ${jobs.lastActiveAt}) * 1000 + ${UNFINISHED_GRACE_MS}))`;

/**
 * The DDL log names no job. This gives what finds a change's probable one: of the jobs that were running at the time,
 * the one that copied its table, or else the one that started last.
 */
export async function jobFinder(log: Log, changes: Change[]): Promise<(change: Change) => ProbableJob> {
  const windows = await readWindows(
    log,
    changes.flatMap(({ at }) => at?.getTime() ?? []),
  );
  const copied = await readCopiedTables(log, windows, changes);
  return ({ at, table }) => {
    const running = windows.filter(({ from, to }) => at && from <= at.getTime() && at.getTime() <= to);
    const candidates = running.map(({ id, ref }) => ({
      jobId: ref,
      copiedTable: copied.get(`${id} ${table?.toLowerCase()}`) ?? null,
    }));
    return candidates.find((job) => job.copiedTable) ?? candidates[0] ?? { jobId: null, copiedTable: null };
  };
}

/** The jobs that were running at any of the times, latest first. */
async function readWindows(log: Log, times: number[]): Promise<JobWindow[]> {
  if (times.length === 0) return [];
  const coverage = await coverageOf(log);
  const ranges = times.map((time) => ({ from: new Date(time - LONGEST_JOB_MS), to: new Date(time + 1) }));
  const sortedTimes = sql`(select ${`{${times.toSorted((a, b) => a - b)}}`}::text::float8[])`;
  // A binary search for each end of the job: if they land apart, one of the times lies between.
  const holdsATime = sql`width_bucket(${end}, ${sortedTimes}) > width_bucket(${start} - 1, ${sortedTimes})`;
  return log.db
    .select({ id: jobs.id, ref: jobs.ref, from: start, to: end })
    .from(log.jobs)
    .where(and(inSpans(jobs.id, [...coverage.gaps, ...spansDuring(coverage, ranges)]), holdsATime))
    .orderBy(sql`${jobs.startedAt} desc`);
}

async function readCopiedTables(log: Log, windows: JobWindow[], changes: Change[]): Promise<Map<string, string>> {
  if (windows.length === 0) return new Map();
  const rows = await log.db
    .select({ jobId: jobTables.jobId, name: jobTables.name })
    .from(log.jobTables)
    .where(
      and(
        isAnyId(
          jobTables.jobId,
          windows.map(({ id }) => id),
        ),
        isNameOf(jobTables.name, [...new Set(changes.flatMap(({ table }) => table ?? []))]),
      ),
    );
  return new Map(rows.map(({ jobId, name }) => [`${jobId} ${name.toLowerCase()}`, name]));
}
