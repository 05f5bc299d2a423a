import type { Log } from "@/db/log/log";
import { mergeTotals } from "@/db/summaries/merge-totals";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals, type Totals } from "@/db/summaries/totals";
import type { JobStatus } from "@/lib/jobs/job-status";
import type { Buckets, Period } from "@/lib/time/buckets";
import type { TimeRange } from "@/lib/time/time-range";
import { countOutsideRuns } from "./outside-runs";

const MEASURES = ["runs", "timedRuns", "seconds", "copied", "failed", "deleted", "exceptionCount", "apiCalls"] as const;

/** Exceptions outside any run have no status and no other measure. */
type Group = Partial<Totals<"status", (typeof MEASURES)[number]>>;

export interface Figures {
  jobs: number;
  copied: number | null;
  failed: number | null;
  deleted: number | null;
  exceptionCount: number | null;
  apiCalls: number | null;
  averageSeconds: number | null;
}

export interface Trend {
  totals: Figures & { byStatus: Partial<Record<JobStatus, number>> };
  trend: (Period & Figures)[];
}

export async function readTrendGroups(log: Log, range: TimeRange, buckets: Buckets): Promise<Group[]> {
  const groups = await Promise.all([
    readTotals(log, JOB_SUMMARY, { range, buckets, by: ["status"], measures: MEASURES }),
    countOutsideRuns(log, range, buckets),
  ]);
  return groups.flat();
}

/** Adds up the groups of any number of sources. */
export function trendOf(groups: Group[], { periods }: Buckets): Trend {
  const merge = (rows: Group[], by: string[]): Group[] => mergeTotals(rows, JOB_SUMMARY, by, MEASURES) as Group[];
  const byStatus = merge(
    groups.map((group) => ({ ...group, bucket: null })),
    ["status"],
  );
  const byBucket = new Map(merge(groups, []).map((group) => [group.bucket, group]));
  return {
    totals: {
      ...figuresOf(merge(byStatus, [])[0]),
      byStatus: Object.fromEntries(byStatus.flatMap(({ status, runs }) => (status ? [[status, runs]] : []))),
    },
    trend: periods.map((period, index) => ({ ...period, ...figuresOf(byBucket.get(index)) })),
  };
}

function figuresOf(group: Group = {}): Figures {
  const {
    runs,
    timedRuns,
    seconds,
    copied = null,
    failed = null,
    deleted = null,
    exceptionCount = null,
    apiCalls = null,
  } = group;
  const averageSeconds = timedRuns ? Number(seconds) / timedRuns : null;
  return { jobs: runs ?? 0, copied, failed, deleted, exceptionCount, apiCalls, averageSeconds };
}
