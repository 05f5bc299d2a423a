import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { Alert, AlertItem } from "@/lib/alerts/alert";
import type { ChannelKind, MailSettings } from "@/lib/alerts/channel";
import type { FindingKind } from "@/lib/attention/finding";
import { sources } from "./sources";

export const alertChannels = stormlog.table("alert_channels", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  name: text().notNull(),
  kind: text().$type<ChannelKind>().notNull(),
  /** The recipients, or a webhook's host: the rest of its address is a secret. */
  destination: text().notNull(),
  mail: jsonb().$type<MailSettings>(),
  sealedSecrets: text().notNull(),
  /** Where its admin had Stormlog open, for the links in its messages when AUTH_URL is not set. */
  origin: text(),
  mutedKinds: jsonb().$type<FindingKind[]>().notNull().default([]),
  /** The hour of the daily digest in the reporting zone, if there is one. */
  digestHour: integer(),
  lastDigestAt: instant().notNull().defaultNow(),
  createdAt: instant().notNull().defaultNow(),
});

/** What each channel has been told, so that it hears of every change once. */
export const toldFindings = stormlog.table(
  "told_findings",
  {
    channelId: integer()
      .notNull()
      .references(() => alertChannels.id, { onDelete: "cascade" }),
    sourceId: integer()
      .notNull()
      .references(() => sources.id, { onDelete: "cascade" }),
    key: text().notNull(),
    item: jsonb().$type<AlertItem>().notNull(),
    ongoing: boolean().notNull(),
    occurrence: text(),
    goneAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.channelId, table.sourceId, table.key] })],
);

export const alertDeliveries = stormlog.table(
  "alert_deliveries",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    /** The same in every attempt, so that a receiver can drop a repeat. */
    messageId: uuid().notNull().defaultRandom(),
    channelId: integer()
      .notNull()
      .references(() => alertChannels.id, { onDelete: "cascade" }),
    alert: jsonb().$type<Alert>().notNull(),
    status: text().$type<"pending" | "sent" | "failed">().notNull().default("pending"),
    attempts: integer().notNull().default(0),
    nextAttemptAt: instant().notNull().defaultNow(),
    error: text(),
    createdAt: instant().notNull().defaultNow(),
    sentAt: instant(),
  },
  (table) => [index("alert_deliveries_pending").on(table.channelId, table.id).where(sql`status = 'pending'`)],
);

export type AlertChannel = typeof alertChannels.$inferSelect;
export type AlertDelivery = typeof alertDeliveries.$inferSelect;
