import { and, inArray, type SQL } from "drizzle-orm";
import { inRange, inSpans } from "@/db/conditions";
import type { Log, Stream } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { type Keyset, readAfter } from "@/db/paging/keyset";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import { spansOf } from "@/db/summaries/bounds";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import type { Reader } from "@/lib/access";
import { resolveRange, type TimeRange } from "@/lib/time/time-range";
import { dimensionCondition, type JobFilters } from "./job-filters";
import { type JobItem, jobItemColumns, toJobItem } from "./job-item";
import { compareJobs, jobSortKeys } from "./job-sort";
import { rowCondition } from "./row-condition";

export function listJobs(reader: Reader, filters: JobFilters, stream: Stream = "jobs"): Promise<Page<JobItem>> {
  const range = resolveRange(filters);
  const read = async (log: Log, after: Position | undefined, limit: number): Promise<Positioned<JobItem>[]> => {
    const condition = await jobCondition(log, filters, range);
    return readAfter(jobSortKeys(log, filters.sort), after, limit, (...page) => readJobs(log, condition, ...page));
  };
  return pageAcrossLogs(reader, { ...filters, stream }, read, compareJobs(filters.sort));
}

async function readJobs(
  log: Log,
  condition: SQL | undefined,
  order: Keyset,
  limit: number,
): Promise<Positioned<JobItem>[]> {
  const matches = and(condition, order.where);
  // Where no index gives the order, only the ids are sorted, and the other columns are worked out for one page.
  const firstIds = log.db
    .select({ id: jobs.id })
    .from(log.jobs)
    .where(matches)
    .orderBy(...order.orderBy)
    .limit(limit);
  const rows = await log.db
    .select({ job: jobItemColumns, position: order.position })
    .from(log.jobs)
    .where(order.orderBy.length > 1 ? inArray(jobs.id, firstIds) : matches)
    .orderBy(...order.orderBy)
    .limit(limit);
  return rows.map(({ job, position }) => ({ item: toJobItem(log, job), position }));
}

/** The filters, between the ids of the first and the last match: a rare or old match is then as quick as a new one. */
async function jobCondition(log: Log, filters: JobFilters, range: TimeRange): Promise<SQL | undefined> {
  const summarised = and(inRange(jobs.at, range), dimensionCondition(filters, jobs));
  if (!summarised) return rowCondition(log, filters, range);

  const bounds = await readTotals(log, JOB_SUMMARY, {
    range,
    measures: ["firstJobId", "lastJobId"],
    only: (job) => dimensionCondition(filters, job),
  });
  return and(inSpans(jobs.id, spansOf(bounds)), summarised, await rowCondition(log, filters, range));
}
