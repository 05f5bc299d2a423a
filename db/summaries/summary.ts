// What the summaries hold. Each measure is defined once, for the indexer and for reading live.
import { gte, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { mapValues } from "es-toolkit/object";
import { jobOrder } from "@/db/log/job-order";
import { jobsWithTables } from "@/db/log/jobs-with-tables";
import type { Log } from "@/db/log/log";
import { exceptions, jobs, jobTables } from "@/db/log/shape";
import { isGoodCopy } from "@/db/log/table-outcome";
import { prerender } from "@/db/prerender";
import { failureTotals, jobTotals, tableTotals } from "@/db/schema/summaries";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { LEAST_RECORDS } from "@/lib/outliers/usual-amount";

export interface Measure {
  /** An aggregate over the source's rows. */
  live: SQL;
  /** How two periods' values combine. */
  merge: "sum" | "min" | "max";
}

/** Dimensions and measures have columns of the same names in the table. */
export interface Summary<Dimension extends string = string, MeasureName extends string = string> {
  table: PgTable;
  /** The caller keeps to the jobs in the spans, and to `only`, a condition on the dimensions. Both are hints here. */
  rows(log: Log, spans: IdSpan[], only?: SQL): SQL;
  dimensions: Record<Dimension, SQLWrapper>;
  measures: Record<MeasureName, Measure>;
}

function sum(value: SQLWrapper): Measure {
  return { live: sql`sum(${value})`, merge: "sum" };
}

function count(value: SQLWrapper): Measure {
  return { live: sql`count(${value})`, merge: "sum" };
}

function define<Dimension extends string, MeasureName extends string>(
  summary: Summary<Dimension, MeasureName>,
): Summary<Dimension, MeasureName> {
  const measures = mapValues(summary.measures, ({ live, merge }) => ({ live: prerender(live), merge }));
  return { ...summary, measures };
}

const EXTENT = {
  runs: count(sql`*`),
  // Adding 0 stops the planner from walking the id index in search of a first match.
  firstJobId: { live: sql`min(${jobs.id} + 0)`, merge: "min" },
  lastJobId: { live: sql`max(${jobs.id} + 0)`, merge: "max" },
  /** In milliseconds since 1970. */
  firstAt: { live: sql`date_part('epoch', min(${jobs.at})) * 1000`, merge: "min" },
  lastAt: { live: sql`date_part('epoch', max(${jobs.at})) * 1000`, merge: "max" },
} satisfies Record<string, Measure>;

export const JOB_SUMMARY = define({
  table: jobTotals,
  rows: (log) => sql`${log.jobs}`,
  dimensions: {
    configId: jobs.configId,
    config: jobs.config,
    status: jobs.status,
    version: jobs.version,
    tool: jobs.tool,
  },
  measures: {
    ...EXTENT,
    timedRuns: count(jobs.seconds),
    seconds: sum(jobs.seconds),
    copied: sum(jobs.copied),
    failed: sum(jobs.failed),
    deleted: sum(jobs.deleted),
    exceptionCount: sum(jobs.exceptionCount),
    apiCalls: sum(jobs.apiCalls),
  },
});

/** The records behind a row's rate, so that an average rate is weighted by time. */
const ratedRecords = sql`coalesce(${jobTables.perMinute} * ${jobTables.seconds} / 60, ${jobTables.read})`;

/** A table's row counts in the period of its job. */
export const TABLE_SUMMARY = define({
  table: tableTotals,
  rows: (log, spans, only) => sql`${jobsWithTables(log, spans, only)},
    lateral (select ${jobOrder(log)} as job_order, ${isGoodCopy(log, spans)} as is_good) as outcome`,
  dimensions: { name: jobTables.name },
  measures: {
    ...EXTENT,
    timedRuns: count(jobTables.seconds),
    seconds: sum(jobTables.seconds),
    read: sum(jobTables.read),
    copied: sum(jobTables.copied),
    failed: sum(jobTables.failed),
    skipped: sum(jobTables.skipped),
    deleted: sum(jobTables.deleted),
    /** By the copies that deleted enough to be a spike. */
    deletedInBulk: sum(sql`case when ${gte(jobTables.deleted, LEAST_RECORDS)} then ${jobTables.deleted} end`),
    imagesRead: sum(jobTables.imagesRead),
    imagesCopied: sum(jobTables.imagesCopied),
    fieldHistory: sum(jobTables.fieldHistory),
    snapshots: sum(jobTables.snapshots),
    ratedRecords: sum(sql`case when ${jobTables.seconds} > 0 then ${ratedRecords} end`),
    ratedSeconds: sum(
      sql`case when ${jobTables.seconds} > 0 and ${ratedRecords} is not null then ${jobTables.seconds} end`,
    ),
    growth: sum(sql`${jobTables.endSize}::float8 - ${jobTables.startSize}`),
    largestSize: { live: sql`max(${jobTables.endSize})`, merge: "max" },
    lagSeconds: sum(jobTables.lagSeconds),
    laggedRuns: count(jobTables.lagSeconds),
    /** As `jobOrder` counts. */
    lastGoodCopy: { live: sql`max(job_order) filter (where is_good)`, merge: "max" },
  },
});

/** The jobs in which an exception names a table. Such a table often has no row of its own. */
export const FAILURE_SUMMARY = define({
  table: failureTotals,
  rows: (log, spans) => sql`${log.jobs} join ${log.exceptions} on ${exceptions.jobId} = ${jobs.id}
    and ${log.inSparseSpans(exceptions.jobId, spans)} and ${exceptions.table} <> '',
    lateral (select ${jobOrder(log)} as job_order) as outcome`,
  dimensions: { name: exceptions.table, configId: jobs.configId },
  measures: {
    firstAt: EXTENT.firstAt,
    lastAt: EXTENT.lastAt,
    failures: count(sql`distinct ${jobs.id}`),
    /** As `jobOrder` counts. */
    lastFailure: { live: sql`max(job_order + 0)`, merge: "max" },
  },
});

export const SUMMARIES: Summary[] = [JOB_SUMMARY, TABLE_SUMMARY, FAILURE_SUMMARY];
