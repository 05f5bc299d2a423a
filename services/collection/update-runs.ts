import { and, eq, min } from "drizzle-orm";
import type { EventRecord } from "@/collectors/records";
import { readLatestEvents } from "@/db/collected/latest-events";
import { publishedRows } from "@/db/collected/published";
import { collectedJobs } from "@/db/schema/collected";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { readAhead } from "@/lib/read-ahead";
import type { Draft } from "./draft";
import { settingsDigest, settingsOfSource, systemOf } from "./source-settings";

/** For a system that logs events and no runs: adds to the draft the runs that its events now make. */
export async function updateRuns(source: Source, draft: Draft): Promise<void> {
  const system = systemOf(source);
  if (!system.rebuildRuns) return;

  const runsMadeFor = settingsDigest(source);
  const isCurrent = draft.state.runsMadeFor === runsMadeFor;
  const since = isCurrent ? await earliestChange(source, draft) : null;
  if (isCurrent && !since) return;
  if (!isCurrent) await draft.clear(["job", "exception"]);

  const readEvents = (from: Date | null): AsyncIterable<EventRecord[]> => storedEvents(source, from);
  await draft.write(system.rebuildRuns(settingsOfSource(source), { since, readEvents, now: new Date() }));
  draft.state = { ...draft.state, runsMadeFor, unlinkedSince: null };
}

async function* storedEvents(source: Source, from: Date | null): AsyncGenerator<EventRecord[]> {
  for await (const { events, jobRefs } of readAhead(readLatestEvents(source.id, from))) {
    yield events.map((event) => ({
      type: "event",
      key: event.key,
      jobRef: jobRefs.get(event.jobId),
      at: new Date(event.at),
      operation: event.operation,
      user: event.user ?? undefined,
      success: event.success ?? undefined,
      objectId: event.objectId ?? undefined,
      objectName: event.objectName ?? undefined,
      message: event.message ?? undefined,
      details: {},
    }));
  }
}

/** A run that is still going counts as a change, since time alone can end it. */
async function earliestChange(source: Source, { state }: Draft): Promise<Date | null> {
  const [running] = await store()
    .select({ since: min(collectedJobs.startedAt) })
    .from(collectedJobs)
    .where(and(publishedRows(collectedJobs, source.id), eq(collectedJobs.status, "running")));
  const times = [running?.since, state.unlinkedSince].flatMap((time) => (time ? [time.getTime()] : []));
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
