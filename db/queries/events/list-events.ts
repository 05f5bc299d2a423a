import { and } from "drizzle-orm";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageAcrossLogs } from "@/db/paging/page";
import { collectedEvents as events } from "@/db/schema/collected";
import type { Reader } from "@/lib/access";
import { splitSort } from "@/lib/filters";
import { type EventFilters, listEventSources, matchingEvents } from "./event-filters";
import { type EventItem, eventColumns, eventItemMaker } from "./event-item";

const TURNS: Record<string, number> = { start: -1, end: 1 };

/** Foresight's log rows and Pega's archival entries, across sources. */
export async function listEvents(reader: Reader, filters: EventFilters): Promise<Page<EventItem>> {
  const source = (await listEventSources(reader, filters.source)).map(({ name }) => name);
  const { descending } = splitSort(filters.sort);
  const direction = descending ? -1 : 1;
  const byTime = (a: EventItem, b: EventItem): number => direction * (a.at.getTime() - b.at.getTime());

  const page = await pageAcrossLogs<EventItem>(
    reader,
    { ...filters, source },
    async (log, after, limit) => {
      const keys = [events.at, events.key].map((value) => ({ value, descending }));
      const { position, where, orderBy } = keyset(keys, after);
      const rows = await log.db
        .select({ item: eventColumns, position })
        .from(events)
        .where(and(matchingEvents(log.source, filters), where))
        .orderBy(...orderBy)
        .limit(limit);
      const toItem = eventItemMaker(log.source);
      return rows.map((row) => ({ ...row, item: toItem(row.item) }));
    },
    byTime,
  );

  // The log gives events of one time no order, but people expect a start before and a completion after the rest.
  const turnOf = ({ category }: EventItem): number => direction * (TURNS[category ?? ""] ?? 0);
  page.items.sort((a, b) => byTime(a, b) || turnOf(a) - turnOf(b));
  return page;
}
