import { sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Job } from "@/db/queries/jobs/find-job";
import { Problem } from "@/lib/problem";

const PAGE_CHARACTERS = 50_000;
const DOWNLOAD_CHARACTERS = 8_000_000;

export interface OutputPart {
  text: string;
  /** Characters in the whole output. */
  totalLength: number;
}

/** Empty where there is no output, or the reader may not see it. */
export async function readOutputPart(
  log: Log,
  run: Pick<Job, "key">,
  offset = 0,
  size = PAGE_CHARACTERS,
): Promise<OutputPart> {
  const [part] = await log.db
    .select({
      text: sql<string>`coalesce(substr(${jobs.output}, ${offset + 1}::integer, ${size}::integer), '')`,
      totalLength: sql<number>`coalesce(length(${jobs.output}), 0)`,
    })
    .from(log.jobs)
    .where(sql`${jobs.id} = ${run.key}::bigint`);
  if (!part) throw new Problem("not-found", "The Medic run is gone. It may have been purged.");
  return part;
}

/** The whole output, a part at a time, so that memory doesn't grow with it. */
export function streamOutput(log: Log, run: Pick<Job, "key">): ReadableStream<Uint8Array> {
  let offset = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { text, totalLength } = await readOutputPart(log, run, offset, DOWNLOAD_CHARACTERS);
      controller.enqueue(Buffer.from(text));
      offset += DOWNLOAD_CHARACTERS;
      if (offset >= totalLength) controller.close();
    },
  });
}
