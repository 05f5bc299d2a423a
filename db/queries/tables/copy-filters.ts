import { and, or, type SQL } from "drizzle-orm";
import * as z from "zod";
import { containsText, inRange, inSpans, isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { spansOfRange, spansOfTables } from "@/db/summaries/bounds";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema } from "@/lib/input";
import type { TimeRange } from "@/lib/time/time-range";
import { tableNamesFilter } from "./table-filters";

export const SORTED_FIELDS = {
  duration: "seconds",
  rate: "perMinute",
  lag: "lagSeconds",
  size: "endSize",
  read: "read",
  copied: "copied",
  skipped: "skipped",
  deleted: "deleted",
} as const;

export const copyFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  ...tableNamesFilter,
  config: listSchema(textSchema(255)).optional().describe("Config ids or names."),
  sort: sortSchema(["job", ...(Object.keys(SORTED_FIELDS) as (keyof typeof SORTED_FIELDS)[])], "-job"),
});

export type CopyFilters = z.output<typeof copyFiltersSchema>;

/** For `jobTables` joined to `jobs`. */
export async function copyCondition(
  log: Log,
  { table, config, q }: CopyFilters,
  range: TimeRange,
): Promise<SQL | undefined> {
  const spans = table ? await spansOfTables(log, table, range) : await spansOfRange(log, range);
  return and(
    inSpans(jobs.id, spans),
    inSpans(jobTables.jobId, spans),
    inRange(jobs.at, range),
    isOneOf(jobTables.name, table),
    containsText([jobTables.name], q),
    or(isOneOf(jobs.configId, config), isOneOf(jobs.config, config)),
  );
}
