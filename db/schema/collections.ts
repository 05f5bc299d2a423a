import { integer, jsonb, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";

/** Where a collected source stands. The row outlives its source until the collected rows have been cleared away. */
export const collections = stormlog.table("collections", {
  sourceId: integer().primaryKey(),
  /** The revision that readers see. Raising it publishes everything that was written for the next one. */
  published: integer().notNull().default(0),
  /** Set while the next revision is being written over several transactions, and so also after a kill. */
  draft: uuid(),
  watermark: jsonb(),
  /** The time of the earliest event that no run has been worked out for yet. */
  unlinkedSince: instant(),
  /** Digests of the settings that the watermark and the runs were made under. */
  watermarkMadeFor: text(),
  runsMadeFor: text(),
  nextAt: instant().notNull().defaultNow(),
  startedAt: instant(),
  endedAt: instant(),
  succeededAt: instant(),
  error: text(),
  failingSince: instant(),
});

/** What retention removed, so that no collection or import brings it back. */
export const purgedKeys = stormlog.table(
  "purged_keys",
  {
    sourceId: integer().notNull(),
    table: text().notNull(),
    key: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.sourceId, table.table, table.key] })],
);

export type Collection = typeof collections.$inferSelect;
