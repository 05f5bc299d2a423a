import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { IdSpan } from "@/lib/jobs/id-spans";
import type { Policy } from "@/lib/retention/policy";
import type { Plan, Progress, PurgeRequest, UndoProgress } from "@/lib/retention/purge";
import type { Schedule } from "@/lib/retention/schedule";
import { sources } from "./sources";

type Stream = "jobs" | "medic";

export const DEFAULT_ARCHIVE_DAYS = 30;

export const retentionPolicies = stormlog.table("retention_policies", {
  sourceId: integer()
    .primaryKey()
    .references(() => sources.id, { onDelete: "cascade" }),
  policy: jsonb().$type<Policy>(),
  archiveDays: integer().notNull().default(DEFAULT_ARCHIVE_DAYS),
  schedule: jsonb().$type<Schedule>(),
  gentle: boolean().notNull().default(false),
  /** The database that the schedule was turned on for. */
  scheduledFor: text(),
  /** Null while the schedule is paused. */
  nextRunAt: instant(),
  /** Why the last scheduled purge failed, until one succeeds. */
  failure: text(),
  failedAt: instant(),
});

export type PurgeStatus = "previewed" | "running" | "done" | "cancelled" | "failed";

export const purges = stormlog.table(
  "purges",
  {
    /** Also the name of its archive's folder. */
    id: text().primaryKey(),
    /** The history, and the expiry of the archive, outlast the source. */
    sourceId: integer().references(() => sources.id, { onDelete: "set null" }),
    sourceName: text().notNull(),
    request: jsonb().$type<PurgeRequest>().notNull(),
    plan: jsonb().$type<Plan>().notNull(),
    status: text().$type<PurgeStatus>().notNull().default("previewed"),
    previewedAt: instant().notNull().defaultNow(),
    startedBy: text(),
    startedAt: instant(),
    endedAt: instant(),
    scheduled: boolean().notNull().default(false),
    gentle: boolean().notNull().default(false),
    cancelRequested: boolean().notNull().default(false),
    progress: jsonb().$type<Progress>().notNull(),
    /** The jobs that the current batch may be deleting. It is too late to pin them. */
    inFlight: jsonb().$type<IdSpan & { stream: Stream }>(),
    /** Why it failed or, while it or its undo runs, what it is waiting for. */
    error: text(),
    hasArchive: boolean().notNull().default(false),
    /** Null keeps the archive. */
    archiveExpiresAt: instant(),
    undoStatus: text().$type<"running" | "done" | "failed">(),
    undoneBy: text(),
    undoneAt: instant(),
    /** Where the archive is, if not in the data directory. */
    undoFolder: text(),
    undoProgress: jsonb().$type<UndoProgress>(),
    undoError: text(),
  },
  (table) => [
    uniqueIndex("purges_one_at_a_time").on(table.sourceId).where(sql`status = 'running' or undo_status = 'running'`),
    index("purges_history").on(table.startedAt),
  ],
);

/** A job's id, its start in milliseconds, its size in bytes, and its rows in each table of its family. */
export type PlannedJob = [id: number, startedAt: number | null, bytes: number, ...rows: number[]];

/** A plan's jobs, a few thousand to a row, so that neither the preview nor the purge holds them all. */
export const plannedJobs = stormlog.table(
  "planned_jobs",
  {
    purgeId: text()
      .notNull()
      .references(() => purges.id, { onDelete: "cascade" }),
    /** How many of the plan's jobs come before these. */
    position: integer().notNull(),
    stream: text().$type<Stream>().notNull(),
    jobs: jsonb().$type<PlannedJob[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.purgeId, table.position] })],
);

export const pins = stormlog.table(
  "pins",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    /** A pin holds for its source wherever that points, and for its database through whichever source. */
    sourceId: integer().references(() => sources.id, { onDelete: "set null" }),
    identity: text().notNull(),
    stream: text().$type<Stream>().notNull(),
    jobId: bigint({ mode: "number" }).notNull(),
    ref: text().notNull(),
    startedAt: instant(),
    note: text(),
    pinnedBy: text().notNull(),
    pinnedAt: instant().notNull().defaultNow(),
  },
  (table) => [index("pins_job").on(table.jobId)],
);

export type RetentionPolicy = typeof retentionPolicies.$inferSelect;
export type Purge = typeof purges.$inferSelect;
export type Pin = typeof pins.$inferSelect;
