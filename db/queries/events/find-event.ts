import { and, eq, sql } from "drizzle-orm";
import { openLog } from "@/db/log/open-log";
import type { LongText } from "@/db/queries/long-text";
import { collectedEvents as events } from "@/db/schema/collected";
import type { Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { listEventSources, matchingEvents } from "./event-filters";
import { type EventItem, eventColumns, eventItemMaker } from "./event-item";

/** An event, and where to read its whole message and stack trace. */
export async function findEvent(
  reader: Reader,
  sourceName: string,
  id: string,
): Promise<{ event: EventItem; text: LongText }> {
  const source = (await listEventSources(reader)).find(({ name }) => name === sourceName);
  if (!source || !/^[\w-]+$/.test(id)) throw noSuchEvent();

  const log = await openLog(reader, source);
  const where = and(matchingEvents(source, {}), eq(events.key, id));
  const [row] = await log.db.select(eventColumns).from(events).where(where);
  if (!row) throw noSuchEvent();
  const column = sql`concat_ws(chr(10), ${events.message}, ${events.traceback})`;
  return { event: eventItemMaker(source)(row), text: { log, column, from: events, where } };
}

function noSuchEvent(): Problem {
  return new Problem("not-found", "There is no such event. It may have been purged.");
}
