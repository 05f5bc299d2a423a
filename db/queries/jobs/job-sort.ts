import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { SortKey } from "@/db/paging/keyset";
import { compareBy } from "@/lib/compare";
import { type Sort, splitSort } from "@/lib/filters";
import type { JobItem } from "./job-item";

const SORTED_FIELDS = {
  id: "startedAt",
  startedAt: "startedAt",
  endedAt: "endedAt",
  duration: "seconds",
  status: "status",
  config: "config",
  tool: "tool",
  copied: "copied",
  failed: "failed",
  deleted: "deleted",
  imagesRead: "imagesRead",
  imagesCopied: "imagesCopied",
  fieldHistory: "fieldHistory",
  snapshots: "snapshots",
  apiCalls: "apiCalls",
  exceptionCount: "exceptionCount",
} as const;

type JobSortKey = keyof typeof SORTED_FIELDS;

export const JOB_SORT_KEYS = Object.keys(SORTED_FIELDS) as JobSortKey[];

/** `id` is the order in which the jobs ran, by the quickest way that the source has. */
export function jobSortKeys(log: Log, sort: Sort<JobSortKey>): SortKey[] {
  const { key, descending } = splitSort(sort);
  const tieBreaker = { value: jobs.id, descending };
  if (key === "id" && log.idsFollowTime) return [tieBreaker];
  const field = SORTED_FIELDS[key];
  return [{ value: field === "startedAt" ? jobs.at : jobs[field], descending, nullable: true }, tieBreaker];
}

export function compareJobs(sort: Sort<JobSortKey>): (a: JobItem, b: JobItem) => number {
  const { key, descending } = splitSort(sort);
  const field = SORTED_FIELDS[key];
  return compareBy((job) => (field === "startedAt" ? (job.startedAt ?? job.endedAt) : job[field]), descending);
}
