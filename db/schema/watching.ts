import { integer, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { Watch } from "@/lib/attention/config-health";
import { sources } from "./sources";

/** What an admin has said about a config. Without a row it is watched by its learned rhythm. */
export const configSettings = stormlog.table(
  "config_settings",
  {
    sourceId: integer()
      .notNull()
      .references(() => sources.id, { onDelete: "cascade" }),
    configId: text().notNull(),
    watch: text().$type<Watch>().notNull().default("watched"),
    watchChangedAt: instant().notNull().defaultNow(),
    /** Set together, or all null. */
    cron: text(),
    timeZone: text(),
    graceSeconds: integer(),
  },
  (table) => [primaryKey({ columns: [table.sourceId, table.configId] })],
);

/** How many Salesforce API calls a source's org may spend in 24 hours. */
export const apiBudgets = stormlog.table("api_budgets", {
  sourceId: integer()
    .primaryKey()
    .references(() => sources.id, { onDelete: "cascade" }),
  calls: integer().notNull(),
});

export type ConfigSetting = typeof configSettings.$inferSelect;
