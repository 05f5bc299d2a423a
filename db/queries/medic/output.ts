import { sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Job } from "@/db/queries/jobs/find-job";
import { type LongText, readTextPart, streamText, type TextPart } from "@/db/queries/long-text";

const PAGE_CHARACTERS = 50_000;

function outputOf(log: Log, run: Pick<Job, "key">): LongText {
  return { log, column: jobs.output, from: log.jobs, where: sql`${jobs.id} = ${run.key}::bigint` };
}

/** As much of a Medic run's output as its page shows at first. */
export function readOutputPart(log: Log, run: Pick<Job, "key">): Promise<TextPart> {
  return readTextPart(outputOf(log, run), 0, PAGE_CHARACTERS);
}

export function streamOutput(log: Log, run: Pick<Job, "key">): Promise<ReadableStream<Uint8Array>> {
  return streamText(outputOf(log, run));
}
