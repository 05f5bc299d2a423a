import { and, eq, type SQL, sql } from "drizzle-orm";
import { inSharedSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions } from "@/db/log/shape";
import { exceptionOccurrences as occurrences } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import { FINGERPRINT_VERSION } from "@/lib/exceptions/fingerprint";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { liveOccurrence, OF_ITS_JOB, textBytes } from "./live-occurrences";

export interface ChangedJob {
  jobKey: number;
  /** Exceptions that the source has for it now. */
  count: number;
}

export const liveChecksum = sql<string>`hashtextextended(
  row(${sql.join([...Object.values(liveOccurrence), textBytes], sql`, `)})::text collate "C", ${sql.raw(`${FINGERPRINT_VERSION}`)})`;

export function ofLog({ source, stream }: Log): SQL | undefined {
  return and(eq(occurrences.sourceId, source.id), eq(occurrences.stream, stream));
}

/** The jobs whose exceptions differ between the source and the index. It reads no traceback. */
export async function findChangedJobs(log: Log, spans: IdSpan[]): Promise<ChangedJob[]> {
  const [live, indexed] = await Promise.all([
    log.db
      .select({ jobKey: exceptions.jobId, count: sql`count(*)`.mapWith(Number), sum: sql`sum(${liveChecksum})::text` })
      .from(log.exceptions)
      .leftJoin(log.jobs, OF_ITS_JOB)
      .where(log.inSparseSpans(exceptions.jobId, spans))
      .groupBy(exceptions.jobId),
    store()
      .select({ jobKey: occurrences.jobKey, sum: sql`sum(${occurrences.checksum})::text` })
      .from(occurrences)
      .where(and(ofLog(log), inSharedSpans(occurrences.jobKey, spans)))
      .groupBy(occurrences.jobKey),
  ]);
  const indexedSums = new Map(indexed.map(({ jobKey, sum }) => [jobKey, sum]));
  const liveKeys = new Set(live.map(({ jobKey }) => jobKey));
  return [
    ...indexed.filter(({ jobKey }) => !liveKeys.has(jobKey)).map(({ jobKey }) => ({ jobKey, count: 0 })),
    ...live.filter(({ jobKey, sum }) => indexedSums.get(jobKey) !== sum),
  ];
}
