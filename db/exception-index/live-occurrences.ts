import { eq, type SQLWrapper, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { exceptions, jobs } from "@/db/log/shape";
import type { SortKey } from "@/db/paging/keyset";

const SUMMARY_LENGTH = sql.raw("300");

/** Characters of a message or a traceback that are parsed and searched. A download has them all. */
export const MAX_EXAMINED_LENGTH = 16_000_000;

/** Joins a log's jobs to its exceptions. Use a left join: the job may be gone. */
export const OF_ITS_JOB = eq(jobs.id, exceptions.jobId);

const time = sql`coalesce(${exceptions.at}, ${jobs.at})`;

/** An occurrence as the source has it, under the names that the index gives its columns. */
export const liveOccurrence = {
  jobKey: exceptions.jobId,
  id: exceptions.id,
  position: exceptions.position,
  tieBreaker: sql<string>`concat(${exceptions.id}, ${exceptions.rowId})`,
  jobRef: jobs.ref,
  configId: jobs.configId,
  config: jobs.config,
  version: jobs.version,
  table: exceptions.table,
  at: sql<Date | null>`case when isfinite(${time}) then ${time} end`,
  summary: sql<string | null>`coalesce(
    nullif(left(${exceptions.message}, ${SUMMARY_LENGTH}), ''), left(${exceptions.traceback}, ${SUMMARY_LENGTH}))`,
};

export type OccurrenceColumns = Record<keyof typeof liveOccurrence, SQLWrapper>;

/** The order in which a job's exceptions were thrown. Only CopyStorm's can lack a position. */
export function keysWithinJob(log: Log, { position, tieBreaker }: OccurrenceColumns, descending: boolean): SortKey[] {
  return [
    { value: position, descending, nullable: log.source.kind === "copystorm" },
    { value: sql`${tieBreaker} collate "C"`, descending },
  ];
}

export const examinedText = {
  message: sql<string | null>`left(${exceptions.message}, ${MAX_EXAMINED_LENGTH})`,
  traceback: sql<string | null>`left(${exceptions.traceback}, ${MAX_EXAMINED_LENGTH})`,
};

/** Reads no long text: PostgreSQL knows a value's size without unpacking it. */
export const textBytes = sql<number>`(
  coalesce(octet_length(${exceptions.message}), 0)::float8 + coalesce(octet_length(${exceptions.traceback}), 0))`;
