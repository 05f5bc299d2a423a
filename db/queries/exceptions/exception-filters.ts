import { and, inArray, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import * as z from "zod";
import { containsText, inRange, isOneOf } from "@/db/conditions";
import { isAmong } from "@/db/is-among";
import {
  exceptionOccurrences as occurrences,
  exceptionStacks as stacks,
  exceptionTexts as texts,
} from "@/db/schema/exceptions";
import { type Reader, seesText } from "@/lib/access";
import { GROUP_STATUSES } from "@/lib/exceptions/group-status";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import type { TimeRange } from "@/lib/time/time-range";

const names = listSchema(textSchema(255));

export const groupIdSchema = z.string().regex(/^[0-9a-f]{16}$/, "must be the id of an exception group");

const sharedFilters = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  log: z.enum(["jobs", "medic"]).optional().describe("Only exceptions of jobs, or only those of Medic runs."),
  config: names.optional().describe("Config ids or names."),
  table: names.optional(),
  version: names.optional(),
});

export const exceptionFiltersSchema = sharedFilters.extend({ group: groupIdSchema.optional() });

export const groupFiltersSchema = sharedFilters.extend({
  status: wordListSchema(z.enum(GROUP_STATUSES)).optional(),
  sort: sortSchema(["status", "count", "firstSeen", "lastSeen"], "status"),
});

export type ExceptionFilters = z.output<typeof exceptionFiltersSchema>;
export type GroupFilters = z.output<typeof groupFiltersSchema>;

type Filtered = Record<"at" | "configId" | "config" | "table" | "version", SQLWrapper>;

/** The filters that the source and the index answer alike. */
export function occurrenceCondition(filters: ExceptionFilters, range: TimeRange, columns: Filtered): SQL | undefined {
  return and(
    inRange(columns.at, range),
    or(isOneOf(columns.configId, filters.config), isOneOf(columns.config, filters.config)),
    isOneOf(columns.table, filters.table),
    isOneOf(columns.version, filters.version),
  );
}

/** All the filters but the source, on the index. */
export function indexCondition(reader: Reader, filters: ExceptionFilters, range: TimeRange): SQL | undefined {
  const { group, log, q } = filters;
  return and(
    occurrenceCondition(filters, range, occurrences),
    group === undefined ? undefined : sql`${occurrences.groupId} = ${group}`,
    log && sql`${occurrences.stream} = ${log}`,
    q === undefined ? undefined : mentions(reader, q),
  );
}

export function inSources(sourceIds: number[], where?: SQL): SQL | undefined {
  return and(inArray(occurrences.sourceId, sourceIds), where);
}

function mentions(reader: Reader, text: string): SQL | undefined {
  if (!seesText(reader)) return containsText([occurrences.table], text);
  // The planner expects few rows of an equality, and only then shares a large scan among its workers.
  const holds = (column: SQLWrapper): SQL => sql`sign(strpos(${column}, ${text.toLowerCase()})) = 1`;
  const matchingStacks = sql`select ${stacks.hash} from ${stacks} where ${holds(stacks.frames)}`;
  const matchingTexts = sql`select ${texts.hash} from ${texts} where ${holds(texts.words)}
    union all select ${texts.hash} from ${texts} where ${isAmong(texts.stackHash, matchingStacks)}`;
  return isAmong(occurrences.textHash, matchingTexts);
}
