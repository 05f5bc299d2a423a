import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { z } from "zod";
import { containsText, isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions, jobs, jobTables } from "@/db/log/shape";
import { parseDuration, SECOND } from "@/lib/duration";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import { JOB_STATUSES } from "@/lib/jobs/job-status";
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

/** The filters that need the source's own rows. */
export function rowCondition(log: Log, { table, q, minDuration, maxDuration }: JobFilters): SQL | undefined {
  return and(
    minDuration === undefined ? undefined : sql`${jobs.seconds} >= ${minDuration}`,
    maxDuration === undefined ? undefined : sql`${jobs.seconds} <= ${maxDuration}`,
    table &&
      sql`${jobs.id} in (select ${jobTables.jobId} from ${log.jobTables} where ${isOneOf(jobTables.name, table)})`,
    q === undefined
      ? undefined
      : or(
          log.jobWithRef(q),
          containsText([jobs.config, jobs.configDirectory, jobs.version, jobs.tool], q),
          sql`${jobs.id} in (select ${exceptions.jobId} from ${log.exceptions} where ${containsText([exceptions.message, exceptions.table], q)})`,
        ),
  );
}
