import { sql } from "drizzle-orm";
import { collectedEvents, NEVER_REPLACED } from "@/db/schema/collected";
import { store } from "@/db/store";
import { findJobRefs } from "./job-ids";

const PAGE_SIZE = 5000;

type StoredEvent = {
  key: string;
  /** In milliseconds since 1970, which is cheaper to send than a written time. */
  at: number;
  jobId: number;
  operation: string;
  user: string | null;
  success: boolean | null;
  objectId: string | null;
  objectName: string | null;
  message: string | null;
};

interface EventPage {
  events: StoredEvent[];
  /** By job id. */
  jobRefs: Map<number, string>;
}

/** A source's events from a time on, oldest first, published or not. Only the source's writer may read them so. */
export async function* readLatestEvents(sourceId: number, from: Date | null): AsyncGenerator<EventPage> {
  let after = { at: from?.toISOString() ?? "-infinity", key: "" };
  for (;;) {
    const events = await store().execute<StoredEvent>(sql`
      select key, round(date_part('epoch', at) * 1000) as at, job_id::double precision as "jobId", operation, "user",
        success, object_id as "objectId", object_name as "objectName", message
      from ${collectedEvents} as event
      where source_id = ${sourceId} and replaced_in = ${NEVER_REPLACED}
        and (at, key) > (${after.at}::timestamptz, ${after.key})
      order by event.at, key limit ${PAGE_SIZE}`);
    const last = events.at(-1);
    if (!last) return;
    after = { at: new Date(last.at).toISOString(), key: last.key };
    yield { events, jobRefs: await findJobRefs(new Set(events.map(({ jobId }) => jobId))) };
  }
}
