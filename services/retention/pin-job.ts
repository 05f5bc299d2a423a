import { and, eq } from "drizzle-orm";
import * as z from "zod";
import type { Transaction } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { findJob } from "@/db/queries/jobs/find-job";
import { findPin } from "@/db/queries/retention/pins";
import { pins, purges } from "@/db/schema/retention";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { textSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";

const MAX_NOTE_LENGTH = 500;

/** Keeps a job from every purge, also from one that is running. */
export const pinJob = defineVerb({
  action: "job.pin",
  role: "admin",
  input: z.object({
    source: textSchema(64),
    stream: z.enum(["jobs", "medic"]).default("jobs"),
    job: textSchema(255),
    note: textSchema(MAX_NOTE_LENGTH).trim().optional(),
  }),
  async run({ actor, input: { source, stream, job: ref, note }, commit }): Promise<void> {
    const log = await openLog(actor, source, stream);
    const job = await findJob(log, ref);
    await commit({ subject: `${source}/${ref}`, details: { stream } }, async (tx) => {
      await assertNotBeingDeleted(tx, log, job.key);
      if (await findPin(log, job, tx)) return;
      const place = { sourceId: log.source.id, identity: log.identity, stream };
      await tx
        .insert(pins)
        .values({ ...place, jobId: job.key, ref, startedAt: job.startedAt, note, pinnedBy: actor.name });
    });
    // A whole batch may have come and gone since the job was read, and then the pin must not claim to have saved it.
    await findJob(log, ref);
  },
});

export const unpinJob = defineVerb({
  action: "job.unpin",
  role: "admin",
  input: z.object({ id: z.coerce.number().pipe(z.int32()) }),
  async run({ input: { id }, commit }): Promise<void> {
    const [pin] = await store()
      .select({ source: sources.name, ref: pins.ref, stream: pins.stream })
      .from(pins)
      .leftJoin(sources, eq(sources.id, pins.sourceId))
      .where(eq(pins.id, id));
    if (!pin) return;
    const entry = { subject: `${pin.source ?? "removed source"}/${pin.ref}`, details: { stream: pin.stream } };
    await commit(entry, (tx) => tx.delete(pins).where(eq(pins.id, id)));
  },
});

/** The lock makes the next batch wait for this pin. */
async function assertNotBeingDeleted(tx: Transaction, { source, stream }: Log, jobId: number): Promise<void> {
  const [running] = await tx
    .select({ batch: purges.inFlight })
    .from(purges)
    .where(and(eq(purges.sourceId, source.id), eq(purges.status, "running")))
    .for("update");
  const batch = running?.batch;
  if (batch?.stream === stream && batch.fromId <= jobId && jobId <= batch.toId) {
    throw new Problem(
      "conflict",
      "A purge is at this job right now. Try again in a moment; if the job has gone, undo the purge.",
    );
  }
}
