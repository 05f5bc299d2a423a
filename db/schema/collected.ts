// The rows of the systems that Stormlog collects. Read them with `publishedRows` (db/collected/published.ts).
// No foreign keys: checking them would halve the speed of an import, and cascading would be one long transaction.
// Every `key`, and the `ref` of a job's number, has the collation "C", which only the migrations can say.
import { type SQL, sql } from "drizzle-orm";
import { bigint, boolean, doublePrecision, index, integer, json, jsonb, text, unique } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { JobStatus } from "@/lib/jobs/job-status";

/** The `replacedIn` of a row that nothing has replaced. */
export const NEVER_REPLACED = 2 ** 31 - 1;

const isReplaced: SQL = sql.raw(`replaced_in < ${NEVER_REPLACED}`);

type Details = Record<string, string | number | boolean>;

/** A row is never changed: a later revision of its source replaces it, and shows once that revision is published. */
const versioned = {
  sourceId: integer().notNull(),
  addedIn: integer().notNull().default(0),
  replacedIn: integer().notNull().default(NEVER_REPLACED),
};

/** Numbers the systems' own job ids. A job has its number from the first row that mentions it. */
export const collectedJobIds = stormlog.table(
  "collected_job_ids",
  {
    jobId: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    sourceId: integer().notNull(),
    ref: text().notNull(),
  },
  (table) => [unique("collected_job_ids_ref").on(table.sourceId, table.ref)],
);

export const collectedJobs = stormlog.table(
  "collected_jobs",
  {
    ...versioned,
    jobId: bigint({ mode: "number" }).notNull(),
    ref: text().notNull(),
    config: text(),
    configKey: text(),
    status: text().$type<JobStatus>().notNull(),
    nativeStatus: text(),
    startedAt: instant(),
    endedAt: instant(),
    copied: doublePrecision(),
    failed: doublePrecision(),
    version: text(),
    /** Plain JSON keeps the fields in their order, and is quicker to store. */
    details: json().$type<Details>().notNull(),
    /** From a file that tells only part of the story. */
    partial: boolean(),
  },
  (table) => [
    unique("collected_jobs_key").on(table.sourceId, table.jobId, table.replacedIn),
    // Read backwards. An index takes rows fastest at its end.
    index("collected_jobs_newest").on(table.sourceId, sql`coalesce(started_at, ended_at) nulls first`, table.jobId),
    index("collected_jobs_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedJobTables = stormlog.table(
  "collected_job_tables",
  {
    ...versioned,
    key: text().notNull(),
    jobId: bigint({ mode: "number" }).notNull(),
    table: text().notNull(),
    startedAt: instant(),
    endedAt: instant(),
    read: doublePrecision(),
    copied: doublePrecision(),
    failed: doublePrecision(),
  },
  (table) => [
    unique("collected_job_tables_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_job_tables_job").on(table.sourceId, table.jobId),
    index("collected_job_tables_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedExceptions = stormlog.table(
  "collected_exceptions",
  {
    ...versioned,
    key: text().notNull(),
    /** 0 for a failure outside any run. */
    jobId: bigint({ mode: "number" }).notNull(),
    /** The order of arrival. */
    position: bigint({ mode: "number" }).generatedByDefaultAsIdentity(),
    at: instant(),
    message: text().notNull(),
    traceback: text(),
    table: text(),
    code: text(),
  },
  (table) => [
    unique("collected_exceptions_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_exceptions_job").on(table.sourceId, table.jobId, table.position),
    index("collected_exceptions_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedBatches = stormlog.table(
  "collected_batches",
  {
    ...versioned,
    /** The batch's id. */
    key: text().notNull(),
    jobId: bigint({ mode: "number" }).notNull(),
    state: text().notNull(),
    stateMessage: text(),
    createdAt: instant(),
    modifiedAt: instant(),
    processed: doublePrecision(),
    failed: doublePrecision(),
    processingMs: doublePrecision(),
    partial: boolean(),
  },
  (table) => [
    unique("collected_batches_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_batches_job").on(table.sourceId, table.jobId),
    index("collected_batches_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedRecordStatuses = stormlog.table(
  "collected_record_statuses",
  {
    ...versioned,
    key: text().notNull(),
    jobId: bigint({ mode: "number" }).notNull(),
    batchId: text(),
    position: integer().notNull(),
    recordId: text(),
    success: boolean().notNull(),
    created: boolean(),
    errorCode: text(),
    errorMessage: text(),
    partial: boolean(),
  },
  (table) => [
    unique("collected_record_statuses_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_record_statuses_job").on(table.sourceId, table.jobId, sql`coalesce(batch_id, '')`, table.position),
    index("collected_record_statuses_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedEvents = stormlog.table(
  "collected_events",
  {
    ...versioned,
    key: text().notNull(),
    /** 0 for an event outside any run. */
    jobId: bigint({ mode: "number" }).notNull(),
    at: instant().notNull(),
    operation: text().notNull(),
    category: text(),
    user: text(),
    success: boolean(),
    objectId: text(),
    objectName: text(),
    message: text(),
    traceback: text(),
    details: jsonb().$type<Details>().notNull(),
  },
  (table) => [
    unique("collected_events_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_events_job").on(table.sourceId, table.jobId),
    index("collected_events_time").on(table.sourceId, table.at, table.key),
    index("collected_events_replaced").on(table.sourceId).where(isReplaced),
  ],
);

export const collectedSnapshots = stormlog.table(
  "collected_snapshots",
  {
    ...versioned,
    key: text().notNull(),
    /** Always 0: a snapshot belongs to no run. */
    jobId: bigint({ mode: "number" }).notNull(),
    at: instant().notNull(),
    counts: jsonb().$type<Record<string, number>>().notNull(),
  },
  (table) => [
    unique("collected_snapshots_key").on(table.sourceId, table.key, table.replacedIn),
    index("collected_snapshots_time").on(table.sourceId, table.at),
    index("collected_snapshots_replaced").on(table.sourceId).where(isReplaced),
  ],
);
