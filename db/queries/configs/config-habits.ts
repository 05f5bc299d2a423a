import { and, eq, type SQL, sql } from "drizzle-orm";
import { inRange, inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { keyset } from "@/db/paging/keyset";
import { jobSortKeys } from "@/db/queries/jobs/job-sort";
import { spansOfRange } from "@/db/summaries/bounds";
import { type ConfigHealth, hasFinished } from "@/lib/attention/config-health";
import { usualDurationOf } from "@/lib/attention/usual-duration";
import { describeCadence } from "@/lib/cadence/describe";
import { learnRhythm, RHYTHM_HISTORY, type Rhythm } from "@/lib/cadence/rhythm";
import { secondsToMs } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";
import { settings } from "@/lib/settings";
import { DAY } from "@/lib/time/duration";
import { EARLIEST } from "@/lib/time/time-range";
import type { ConfigExtent } from "./list-configs";
import { remember } from "./remember";

export const RECENT_RUNS = 30;
/** Over a week, so that what is usual takes in nights and a weekend. */
const BASELINE = { span: 8 * DAY, most: 800 };

export interface Habits {
  rhythm: Rhythm;
  rhythmInWords: string;
  usualDuration: ConfigHealth["usualDuration"];
  /** Newest first: the recent jobs, then any older one that is the last to have finished, or finished clean. */
  shownJobIds: number[];
  /** The finished jobs that stand for what is usual, newest first. */
  baselineJobIds: number[];
}

type PastJob = { id: number; time: number | null; seconds: number | null; status: JobStatus };

/** What a config's past says about it. It is learned again whenever one of its jobs comes, goes or changes status. */
export function readHabits(log: Log, config: ConfigExtent): Promise<Habits> {
  return remember(log, `habits ${config.configId}`, config.byStatus, async () => {
    const past = await readPast(log, config);
    const finished = past.filter(hasFinished);
    const baseline = finished
      .filter((job, index) => index < RECENT_RUNS || Number(config.lastAt) - Number(job.time) < BASELINE.span)
      .slice(0, BASELINE.most);
    const starts = past.flatMap((job) => job.time ?? []).sort((a, b) => a - b);
    const lastGoodJobs = await Promise.all(
      (["ok", "exceptions"] as const).map((status) => findLastWith(log, config, past, status)),
    );
    const rhythm = learnRhythm(starts, likeliestZone(log));
    return {
      rhythm,
      rhythmInWords: describeCadence(rhythm, likeliestZone(log), starts.at(-1) ?? 0),
      usualDuration: usualDurationOf(baseline.flatMap(({ seconds }) => secondsToMs(seconds) ?? [])),
      shownJobIds: [...new Set([...past.slice(0, RECENT_RUNS), ...lastGoodJobs.flat()].map((job) => job.id))],
      baselineJobIds: baseline.map((job) => job.id),
    };
  });
}

function likeliestZone({ source }: Log): string {
  return source.timeZone === "UTC" ? settings().STORMLOG_TIME_ZONE : source.timeZone;
}

async function readPast(log: Log, config: ConfigExtent): Promise<PastJob[]> {
  // One job dated in the future must not stand for the whole of the recent past.
  const until = Math.min(config.lastAt ?? Infinity, Date.now());
  const range = { from: new Date(Math.max(EARLIEST, until - RHYTHM_HISTORY.span)), to: null };
  const inRecentWeeks = and(inSpans(jobs.id, await spansOfRange(log, range)), inRange(jobs.at, range));
  const past = await readNewest(log, config, inRecentWeeks, RHYTHM_HISTORY.most);
  const isEnough =
    past.length >= Math.min(RECENT_RUNS, config.runs) && (!log.idsFollowTime || past[0]?.id === config.toId);
  return isEnough ? past : readNewest(log, config, undefined, Math.max(RECENT_RUNS, past.length));
}

async function findLastWith(
  log: Log,
  config: ConfigExtent,
  past: PastJob[],
  status: JobStatus,
): Promise<{ id: number }[]> {
  const recent = past.find((job) => job.status === status);
  if (recent) return [recent];
  const toId = config.byStatus.find((group) => group.status === status)?.lastJobId;
  return typeof toId === "number" ? readNewest(log, { ...config, toId }, eq(jobs.status, status), 1) : [];
}

function readNewest(log: Log, config: ConfigExtent, where: SQL | undefined, limit: number): Promise<PastJob[]> {
  const time = sql<number | null>`case when isfinite(${jobs.at}) then date_part('epoch', ${jobs.at}) * 1000 end`;
  return log.db
    .select({ id: jobs.id, time, seconds: jobs.seconds, status: jobs.status })
    .from(log.jobs)
    .where(and(inSpans(jobs.id, [config]), eq(jobs.configId, config.configId), where))
    .orderBy(...keyset(jobSortKeys(log, "-id"), undefined).orderBy)
    .limit(limit);
}
