import { sql } from "drizzle-orm";
import { collectedEvents, collectedJobIds, NEVER_REPLACED } from "@/db/schema/collected";
import { store } from "@/db/store";

const PAGE_SIZE = 5000;

type StoredEvent = {
  key: string;
  jobRef?: string;
  at: Date;
  operation: string;
  user?: string;
  success?: boolean;
  objectId?: string;
  objectName?: string;
  message?: string;
};

/** A source's events from a time on, oldest first, published or not. Only the source's writer may read them so. */
export async function* readLatestEvents(sourceId: number, from: Date | null): AsyncGenerator<StoredEvent[]> {
  let after = { at: from?.toISOString() ?? "-infinity", key: "" };
  for (;;) {
    const [row] = await store().execute<{ events: (Omit<StoredEvent, "at"> & { at: string })[] | null }>(sql`
      select json_strip_nulls(json_agg(page)) as events from (
        select key, at, operation, "user", success, object_id as "objectId", object_name as "objectName", message,
          (select ref from ${collectedJobIds} where job_id = event.job_id) as "jobRef"
        from ${collectedEvents} as event
        where source_id = ${sourceId} and replaced_in = ${NEVER_REPLACED}
          and (at, key) > (${after.at}::timestamptz, ${after.key})
        order by at, key limit ${PAGE_SIZE}
      ) as page`);
    const last = row?.events?.at(-1);
    if (!row?.events || !last) return;
    after = last;
    yield row.events.map((event) => ({ ...event, at: new Date(event.at) }));
  }
}
