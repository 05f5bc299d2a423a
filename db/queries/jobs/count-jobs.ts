import { isOneOf } from "@/db/conditions";
import type { Stream } from "@/db/log/log";
import { readEachLog } from "@/db/log/open-log";
import { bucketsOver, readExtent, withoutLongSilence } from "@/db/summaries/bounds";
import { JOB_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals, type Totals } from "@/db/summaries/totals";
import { among } from "@/db/summaries/totals-query";
import type { Reader } from "@/lib/access";
import type { JobStatus } from "@/lib/jobs/job-status";
import type { Period } from "@/lib/time/buckets";
import { resolveRange } from "@/lib/time/time-range";
import type { JobDimension, JobFilters } from "./job-filters";
import { rowCondition, touches } from "./row-condition";

const DIMENSIONS = ["configId", "config", "status", "version", "tool"] as const;
const FACETS = ["status", "config", "version", "tool"] as const;

type Facet = (typeof FACETS)[number];
type Group = Totals<JobDimension, "runs">;

export interface FacetOption {
  value: string;
  /** Null for the config that has no file name. */
  label: string | null;
  count: number;
}

export interface JobCounts {
  total: number;
  histogram: (Period & { counts: Partial<Record<JobStatus, number>> })[];
  /** Each facet's counts heed every filter but its own. The commonest value comes first. */
  facets: Record<Facet, FacetOption[]>;
}

/** The job list's total, histogram and facets, from one grouping of the jobs. */
export async function countJobs(reader: Reader, filters: JobFilters, stream: Stream = "jobs"): Promise<JobCounts> {
  const range = resolveRange(filters);
  const { results: opened } = await readEachLog(reader, { ...filters, stream }, async (log) => ({
    log,
    extent: range.from ? [] : await readExtent(log),
  }));
  const jobTimes = opened.flatMap(({ extent }) => extent);
  const buckets = bucketsOver(withoutLongSilence(range, jobTimes), jobTimes);
  const { table } = filters;
  const groups = await Promise.all(
    opened.map(async ({ log }) =>
      readTotals(log, JOB_SUMMARY, {
        range,
        buckets,
        by: DIMENSIONS,
        measures: ["runs"],
        where: await rowCondition(log, { ...filters, table: undefined }, range),
        among: table && among(TABLE_SUMMARY, ({ name }) => isOneOf(name, table), await touches(log, table, range)),
      }),
    ),
  ).then((perLog) => perLog.flat());

  const histogram: JobCounts["histogram"] = buckets.periods.map((period) => ({ ...period, counts: {} }));
  let total = 0;
  for (const group of groups.filter((group) => FACETS.every((facet) => passes(group, facet, filters)))) {
    total += group.runs ?? 0;
    const counts = group.bucket === null ? undefined : histogram[group.bucket]?.counts;
    const status = group.status as JobStatus;
    if (counts) counts[status] = (counts[status] ?? 0) + (group.runs ?? 0);
  }
  const facets = Object.fromEntries(FACETS.map((facet) => [facet, countFacet(groups, facet, filters)]));
  return { total, histogram, facets: facets as JobCounts["facets"] };
}

function passes(group: Group, facet: Facet, filters: JobFilters): boolean {
  return (
    filters[facet]?.some((value) => value === group[facet] || (facet === "config" && value === group.configId)) ?? true
  );
}

function countFacet(groups: Group[], facet: Facet, filters: JobFilters): FacetOption[] {
  const options = new Map<string, FacetOption>();
  for (const group of groups) {
    const value = facet === "config" ? group.configId : group[facet];
    if (value === null || !FACETS.every((other) => other === facet || passes(group, other, filters))) continue;
    options.set(value, { value, label: group[facet], count: (options.get(value)?.count ?? 0) + (group.runs ?? 0) });
  }
  return [...options.values()].sort((a, b) => b.count - a.count);
}
