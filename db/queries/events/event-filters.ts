import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { jobIdOf, publishedRows } from "@/db/collected/published";
import { NO_JOB } from "@/db/collected/tables";
import { containsText, inRange, isOneOf } from "@/db/conditions";
import { listSources } from "@/db/queries/sources";
import { collectedEvents as events } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import { type Reader, seesText } from "@/lib/access";
import { pageFilter, rangeFilter, searchFilter, sortSchema, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { LOG_CATEGORIES } from "@/lib/systems/pega";
import { resolveRange } from "@/lib/time/time-range";

export const eventFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  user: listSchema(textSchema(500)).optional(),
  operation: listSchema(textSchema(500)).optional().describe("Foresight's OP, or one of Pega's Archival-* names."),
  category: wordListSchema(z.enum(LOG_CATEGORIES)).optional().describe("For Pega."),
  success: z.enum(["true", "false"]).optional(),
  run: z.enum(["inside", "outside"]).optional().describe("Whether the event belongs to a run."),
  job: textSchema(100).optional().describe("A run's id."),
  sort: sortSchema(["at"], "-at"),
  ...pageFilter,
});

export type EventFilters = z.output<typeof eventFiltersSchema>;

/** The sources that log events. Events are all text, so a share link has to include text to show any. */
export async function listEventSources(reader: Reader, names?: string[]): Promise<Source[]> {
  if (!seesText(reader)) throw new Problem("forbidden", "This link doesn't include the log's text.");
  return (await listSources(reader, names)).filter(({ kind }) => kind === "foresight" || kind === "pega");
}

export function matchingEvents(source: Source, filters: Partial<EventFilters>): SQL | undefined {
  const { operation, objectId, objectName, message, traceback } = events;
  const userFields = sql`jsonb_path_query_array(nullif(${events.details}, '{}'), '$.*')`;
  const texts = [operation, objectId, objectName, message, traceback, events.user, userFields];
  // ILIKE folds the pattern and the text anew for each column, so one joined text is searched three times as fast.
  const allText = sql`concat_ws(chr(10), ${sql.join(texts, sql`, `)})`;
  return and(
    publishedRows(events, source.id),
    inRange(events.at, resolveRange(filters)),
    isOneOf(events.user, filters.user),
    isOneOf(operation, filters.operation),
    isOneOf(events.category, filters.category),
    filters.success && eq(events.success, filters.success === "true"),
    filters.run && (filters.run === "outside" ? eq : ne)(events.jobId, NO_JOB),
    filters.job ? eq(events.jobId, jobIdOf(source.id, filters.job)) : undefined,
    containsText([allText], filters.q),
  );
}
