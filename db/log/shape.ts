// The log shape. These are not real tables: they name the columns of the subqueries that a Log offers, as in
// `log.db.select({ id: jobs.id }).from(log.jobs)`. What a system doesn't report, or a reader may not see, is NULL.
import { boolean, json, pgTable, text } from "drizzle-orm/pg-core";
import type { JobStatus } from "@/lib/jobs/job-status";
import { figure, moment } from "./column-types";

export const jobs = pgTable("jobs", {
  /** The key that tables and exceptions refer to. It grows as jobs are added. */
  id: figure().notNull(),
  /** The system's own id, as it stands in URLs. */
  ref: text().notNull(),
  configId: text().notNull(),
  config: text(),
  configDirectory: text(),
  status: text().$type<JobStatus>().notNull(),
  /** The system's own word, where it has one. */
  statusWord: text(),
  /** What ranges and charts place the job by: its start, if the system reports starts. */
  at: moment(),
  startedAt: moment(),
  /** NULL until the job has finished. */
  endedAt: moment(),
  lastActiveAt: moment(),
  /** For an unfinished job, the time up to its last activity. */
  seconds: figure(),
  copied: figure(),
  failed: figure(),
  deleted: figure(),
  imagesRead: figure(),
  imagesCopied: figure(),
  fieldHistory: figure(),
  snapshots: figure(),
  apiCalls: figure(),
  exceptionCount: figure(),
  version: text(),
  installDirectory: text(),
  processId: text(),
  tool: text(),
  /** Of any size, so never selected whole by a list or a page. */
  output: text(),
  /** A collected system's other fields, by label. */
  details: json().$type<Record<string, string | number | boolean>>(),
});

export const jobTables = pgTable("job_tables", {
  jobId: figure().notNull(),
  name: text().notNull(),
  startedAt: moment(),
  endedAt: moment(),
  /** The Salesforce times of the first and the last record read. */
  firstRecordAt: moment(),
  lastRecordAt: moment(),
  lagSeconds: figure(),
  seconds: figure(),
  perMinute: figure(),
  read: figure(),
  copied: figure(),
  failed: figure(),
  skipped: figure(),
  deleted: figure(),
  imagesRead: figure(),
  imagesCopied: figure(),
  fieldHistory: figure(),
  snapshots: figure(),
  startSize: figure(),
  endSize: figure(),
});

export const exceptions = pgTable("exceptions", {
  /** The job may be gone. A collected failure outside any run has 0, which no collected job has. */
  jobId: figure().notNull(),
  id: text().notNull(),
  /** Tells rows apart where the table has no key and ids repeat. */
  rowId: text(),
  /** Orders a job's exceptions: the id as a number, where it is one. */
  position: figure(),
  table: text(),
  /** The system's error code, where it gives one apart from the text. */
  code: text(),
  message: text(),
  traceback: text(),
  at: moment(),
});

export const schemaChanges = pgTable("schema_changes", {
  /** The row's physical address. The table has no key, so this breaks ties. */
  rowId: text().notNull(),
  table: text(),
  command: text(),
  traceback: text(),
  failed: boolean().notNull(),
  at: moment(),
});

export const fieldChanges = pgTable("field_changes", {
  rowId: text().notNull(),
  recordId: text(),
  table: text(),
  field: text(),
  oldValue: text(),
  newValue: text(),
  modifiedBy: text(),
  modifiedAt: moment(),
  at: moment(),
  /** The same time as the source keeps it, perhaps without a zone. Only for sorting and comparing. */
  bareAt: moment(),
});
