import { and, desc, eq, or, type SQL } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import type { Log, Stream } from "@/db/log/log";
import type { Job } from "@/db/queries/jobs/find-job";
import { type Pin, pins } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { groupBy } from "@/lib/group-by";
import { isSameStart } from "@/lib/retention/keep-rules";

type Place = { source: Source; identity: string };

function heldIn({ source, identity }: Place): SQL | undefined {
  return or(eq(pins.sourceId, source.id), eq(pins.identity, identity));
}

/** Newest first. */
export function listPins(db: Executor, place: Place): Promise<Pin[]> {
  return db.select().from(pins).where(heldIn(place)).orderBy(desc(pins.id));
}

export async function readPinsByJob(db: Executor, place: Place, stream: Stream): Promise<Map<number, Pin[]>> {
  const ofStream = (await listPins(db, place)).filter((pin) => pin.stream === stream);
  return groupBy(ofStream, (pin) => pin.jobId);
}

/** Lets a job's page skip reading the job again, since nearly every job has no pin. */
export async function mayBePinned(ref: string): Promise<boolean> {
  return (await store().$count(pins, eq(pins.ref, ref))) > 0;
}

export async function findPin(log: Log, job: Job, db: Executor = store()): Promise<Pin | undefined> {
  const candidates = await db
    .select()
    .from(pins)
    .where(and(heldIn(log), eq(pins.stream, log.stream), eq(pins.jobId, job.key)));
  return candidates.find((pin) => isSameStart(pin, job.startedAt?.getTime() ?? null));
}
