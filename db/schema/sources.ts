import { integer, jsonb, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { CollectedKind } from "@/lib/systems/collected-systems";

export type SourceKind = "copystorm" | CollectedKind;

export const sources = stormlog.table("sources", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  /** As it stands in URLs. */
  name: text().notNull().unique(),
  kind: text().$type<SourceKind>().notNull(),
  /** A source from the environment keeps its connection there, and none of it here. */
  origin: text().$type<"environment" | "settings" | "demo">().notNull(),
  timeZone: text().notNull().default("UTC"),
  settings: jsonb().$type<Record<string, unknown>>().notNull().default({}),
  sealedSecrets: text(),
  createdAt: instant().notNull().defaultNow(),
});

export type Source = typeof sources.$inferSelect;
