import { bigint, index, integer, primaryKey, text } from "drizzle-orm/pg-core";
import type { Stream } from "@/db/log/log";
import { instant, stormlog } from "@/db/store-schema";
import { sources } from "./sources";

// All but triage are a disposable index of the sources' exceptions. Triage is people's work, and is kept.

const ofSource = {
  sourceId: integer()
    .notNull()
    .references(() => sources.id, { onDelete: "cascade" }),
};

/** A row for each exception, without its text. */
export const exceptionOccurrences = stormlog.table(
  "exception_occurrences",
  {
    ...ofSource,
    stream: text().$type<Stream>().notNull(),
    jobKey: bigint({ mode: "number" }).notNull(),
    /** Of the source's row. Comparing their sums for a job shows whether its exceptions have changed. */
    checksum: bigint({ mode: "bigint" }).notNull(),
    id: text().notNull(),
    position: bigint({ mode: "number" }),
    tieBreaker: text().notNull(),
    jobRef: text(),
    configId: text(),
    config: text(),
    version: text(),
    table: text(),
    at: instant(),
    groupId: text().notNull(),
    textHash: bigint({ mode: "bigint" }).notNull(),
    /** When the source was last seen to hold the row. */
    seenAt: instant().notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.sourceId, table.stream, table.jobKey, table.checksum] }),
    index("exception_occurrences_groups").on(table.groupId, table.at),
    index("exception_occurrences_times").on(table.at),
  ],
);

/** Each distinct message and traceback, for as long as an occurrence has it. */
export const exceptionTexts = stormlog.table(
  "exception_texts",
  {
    ...ofSource,
    hash: bigint({ mode: "bigint" }).notNull(),
    title: text().notNull(),
    label: text().notNull(),
    summary: text(),
    /** The table's name and every line but the frames, in lower case, for searching. */
    words: text().notNull(),
    stackHash: bigint({ mode: "bigint" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.hash, table.sourceId] })],
);

/** Frames are most of a traceback and repeat while its messages differ, so they are stored and searched apart. */
export const exceptionStacks = stormlog.table(
  "exception_stacks",
  { ...ofSource, hash: bigint({ mode: "bigint" }).notNull(), frames: text().notNull() },
  (table) => [primaryKey({ columns: [table.hash, table.sourceId] })],
);

/** Counts the changes to a source's part of the index. */
export const exceptionRevisions = stormlog.table(
  "exception_revisions",
  { ...ofSource, revision: integer().notNull().default(0) },
  (table) => [primaryKey({ columns: [table.sourceId] })],
);

export const exceptionTriage = stormlog.table("exception_triage", {
  groupId: text().primaryKey(),
  decision: text().$type<"resolved" | "muted">(),
  decidedBy: text(),
  decidedAt: instant(),
  /** The group's newest occurrence at the time, by the source's clock. A later one is a regression. */
  decidedThrough: instant(),
  note: text(),
  notedBy: text(),
  notedAt: instant(),
});
