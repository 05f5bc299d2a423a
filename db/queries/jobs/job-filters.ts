import { and, or, type SQL, type SQLWrapper } from "drizzle-orm";
import * as z from "zod";
import { isOneOf } from "@/db/conditions";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import { JOB_STATUSES } from "@/lib/jobs/job-status";
import { parseDuration, SECOND } from "@/lib/time/duration";
import { JOB_SORT_KEYS } from "./job-sort";

const names = listSchema(textSchema(255));

const seconds = textSchema(32)
  .transform((text) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : (parseDuration(text) ?? Number.NaN) / SECOND))
  .refine(Number.isFinite, "must be seconds, or a span such as 90s, 5m or 2h");

export const jobFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  status: wordListSchema(z.enum(JOB_STATUSES)).optional(),
  config: names.optional().describe("Config ids or names."),
  version: names.optional(),
  tool: names.optional().describe("Medic tools."),
  table: names.optional().describe("Jobs that touched one of these tables."),
  minDuration: seconds.optional().describe("Seconds, or a span such as 5m."),
  maxDuration: seconds.optional().describe("Seconds, or a span such as 5m."),
  sort: sortSchema(JOB_SORT_KEYS, "-id"),
});

export type JobFilters = z.output<typeof jobFiltersSchema>;

export type JobDimension = "configId" | "config" | "status" | "version" | "tool";

/** The filters that the summaries can answer. */
export function dimensionCondition(filters: JobFilters, job: Record<JobDimension, SQLWrapper>): SQL | undefined {
  return and(
    or(isOneOf(job.configId, filters.config), isOneOf(job.config, filters.config)),
    isOneOf(job.status, filters.status),
    isOneOf(job.version, filters.version),
    isOneOf(job.tool, filters.tool),
  );
}
