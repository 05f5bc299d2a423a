import { and, count, desc, ne, or, sql } from "drizzle-orm";
import { collectedEvents as events } from "@/db/schema/collected";
import { store } from "@/db/store";
import type { Reader } from "@/lib/access";
import { type EventFilters, listEventSources, matchingEvents } from "./event-filters";

const MAX_CHOICES = 500;

/** The commonest users or operations among the events that match. */
export async function countEvents(
  reader: Reader,
  filters: EventFilters,
  by: "user" | "operation",
): Promise<{ value: string; count: number }[]> {
  const sources = await listEventSources(reader, filters.source);
  if (sources.length === 0) return [];
  const column = events[by];
  const matching = or(...sources.map((source) => matchingEvents(source, filters)));
  return store()
    .select({ value: sql<string>`${column}`, count: count() })
    .from(events)
    .where(and(matching, ne(column, "")))
    .groupBy(column)
    .orderBy(desc(count()), column)
    .limit(MAX_CHOICES);
}
