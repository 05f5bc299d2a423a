// A disposable cache of the sources' rows. It holds exactly the jobs of the indexed blocks; the rest is read live.
import { isNotNull, isNull } from "drizzle-orm";
import { bigint, customType, doublePrecision, index, integer, primaryKey, text, unique } from "drizzle-orm/pg-core";
import type { Stream } from "@/db/log/log";
import { instant, stormlog } from "@/db/store-schema";
import { sources } from "./sources";

export const indexedLogs = stormlog.table(
  "indexed_logs",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    /** Null once the source is removed, until the indexer has cleared its totals away. */
    sourceId: integer().references(() => sources.id, { onDelete: "set null" }),
    stream: text().$type<Stream>().notNull(),
    /** The database, zones and format that the summaries were made for. */
    madeFor: text().notNull(),
    /** Grows with every change to the blocks or totals. */
    revision: integer().notNull().default(0),
    /** The months whose rolled-up totals are current, counted from January 1970. */
    rolledMonths: integer().array().notNull().default([]),
    /** The log's deletion mark when every block was last known to be right. */
    deletionMark: text(),
  },
  (table) => [unique().on(table.sourceId, table.stream)],
);

/** A span of job ids whose totals are stored. */
export const indexedBlocks = stormlog.table(
  "indexed_blocks",
  {
    logId: integer()
      .notNull()
      .references(() => indexedLogs.id, { onDelete: "cascade" }),
    fromId: bigint({ mode: "number" }).notNull(),
    toId: bigint({ mode: "number" }).notNull(),
    jobCount: integer().notNull(),
    firstAt: instant(),
    lastAt: instant(),
    /** The newest job's id and time. If that job changes or goes, the source was reset. */
    anchorId: bigint({ mode: "number" }),
    anchorAt: text(),
    jobsChecksum: text().notNull(),
    childrenChecksum: text().notNull(),
    checkedAt: instant().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.logId, table.fromId] })],
);

const bits = customType<{ data: string }>({ dataType: () => "varbit" });

// No foreign keys: checking them would double the time that indexing takes.
const period = {
  logId: integer().notNull(),
  /** The block's first id, for a day's totals. Null marks a whole month's, rolled up from those. */
  block: bigint({ mode: "number" }),
  /** Days since 1970 in the reporting zone: the day, or the month's first. Null for jobs with no date. */
  day: integer(),
  /** In a day's totals, a bit for each of the block's jobs of that day, set for those that the row counts. */
  jobBits: bits(),
};

const sharedMeasures = {
  firstJobId: doublePrecision(),
  lastJobId: doublePrecision(),
  firstAt: doublePrecision(),
  lastAt: doublePrecision(),
  runs: doublePrecision(),
  timedRuns: doublePrecision(),
  seconds: doublePrecision(),
  copied: doublePrecision(),
  failed: doublePrecision(),
  deleted: doublePrecision(),
};

export const jobTotals = stormlog.table(
  "job_totals",
  {
    ...period,
    ...sharedMeasures,
    configId: text(),
    config: text(),
    status: text(),
    version: text(),
    tool: text(),
    exceptionCount: doublePrecision(),
    apiCalls: doublePrecision(),
  },
  (table) => [
    index("job_totals_days").on(table.logId, table.day).where(isNotNull(table.block)),
    index("job_totals_months").on(table.logId, table.day).where(isNull(table.block)),
  ],
);

export const tableTotals = stormlog.table(
  "table_totals",
  {
    ...period,
    ...sharedMeasures,
    name: text(),
    read: doublePrecision(),
    skipped: doublePrecision(),
    deletedInBulk: doublePrecision(),
    imagesRead: doublePrecision(),
    imagesCopied: doublePrecision(),
    fieldHistory: doublePrecision(),
    snapshots: doublePrecision(),
    ratedRecords: doublePrecision(),
    ratedSeconds: doublePrecision(),
    growth: doublePrecision(),
    largestSize: doublePrecision(),
    lagSeconds: doublePrecision(),
    laggedRuns: doublePrecision(),
    lastGoodCopy: doublePrecision(),
  },
  (table) => [
    index("table_totals_days").on(table.logId, table.day).where(isNotNull(table.block)),
    index("table_totals_months").on(table.logId, table.day).where(isNull(table.block)),
    index("table_totals_names").on(table.logId, table.name, table.day),
  ],
);

export const failureTotals = stormlog.table(
  "failure_totals",
  {
    ...period,
    name: text(),
    configId: text(),
    firstAt: doublePrecision(),
    lastAt: doublePrecision(),
    failures: doublePrecision(),
    lastFailure: doublePrecision(),
  },
  (table) => [
    index("failure_totals_days").on(table.logId, table.day).where(isNotNull(table.block)),
    index("failure_totals_months").on(table.logId, table.day).where(isNull(table.block)),
  ],
);

export type IndexedLog = typeof indexedLogs.$inferSelect;
export type IndexedBlock = typeof indexedBlocks.$inferSelect;
