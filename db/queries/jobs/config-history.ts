import { and, eq, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { readAfter } from "@/db/paging/keyset";
import { spansOf } from "@/db/summaries/bounds";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";
import type { Job } from "./find-job";
import { type JobItem, jobItemColumns, toJobItem } from "./job-item";
import { jobSortKeys } from "./job-sort";

const EARLIER_RUNS = 30;

type Neighbour = JobItem & { key: number };

export interface ConfigHistory {
  /** The jobs of the config just before this one, the nearest first. */
  earlier: Neighbour[];
  next: Neighbour | undefined;
}

export async function readConfigHistory(log: Log, job: Job): Promise<ConfigHistory> {
  // Without bounds, a config's first or last job would send the search through every other job.
  const bounds = await readTotals(log, JOB_SUMMARY, {
    range: ALL_TIME,
    measures: ["firstJobId", "lastJobId"],
    only: ({ configId }) => sql`${configId} = ${job.configId}`,
  });
  const others = and(
    inSpans(jobs.id, spansOf(bounds)),
    eq(jobs.configId, job.configId),
    sql`${jobs.id} <> ${job.key}::bigint`,
  );
  const time = (job.startedAt ?? job.endedAt ?? job.lastActiveAt)?.toISOString() ?? null;
  const position = log.idsFollowTime ? [String(job.key)] : [time, String(job.key)];

  async function readBeyond(sort: "id" | "-id", limit: number): Promise<Neighbour[]> {
    const rows = await readAfter(jobSortKeys(log, sort), position, limit, ({ where, orderBy }, count) =>
      log.db
        .select(jobItemColumns)
        .from(log.jobs)
        .where(and(others, where))
        .orderBy(...orderBy)
        .limit(count),
    );
    return rows.map((row) => ({ ...toJobItem(log, row), key: row.id }));
  }

  const [earlier, [next]] = await Promise.all([readBeyond("-id", EARLIER_RUNS), readBeyond("id", 1)]);
  return { earlier, next };
}
