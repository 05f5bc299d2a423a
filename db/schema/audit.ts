import { bigint, jsonb, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";

export const auditEvents = stormlog.table("audit_events", {
  id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
  at: instant().notNull().defaultNow(),
  actor: text().notNull(),
  action: text().notNull(),
  subject: text().notNull(),
  details: jsonb().$type<Record<string, unknown>>().notNull().default({}),
});
