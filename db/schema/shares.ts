import { boolean, integer, jsonb, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";

/** What tells a job from a later one that has been given the same id. */
export interface SharedJob {
  configId: string;
  startedAt: string | null;
  wasQueued: boolean;
}

export const shares = stormlog.table("shares", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  tokenHash: text().notNull().unique(),
  /** So that an admin can copy the link again. */
  sealedToken: text().notNull(),
  passwordHash: text(),
  /** The page with its filters, which is all that a visitor gets. */
  path: text().notNull(),
  /** By source id, the database that it pointed at when the link was made. */
  sources: jsonb().$type<Record<number, string>>().notNull(),
  job: jsonb().$type<SharedJob>(),
  includesText: boolean().notNull(),
  maker: text().notNull(),
  createdAt: instant().notNull().defaultNow(),
  expiresAt: instant().notNull(),
  revokedAt: instant(),
  views: integer().notNull().default(0),
  lastUsedAt: instant(),
});

export type Share = typeof shares.$inferSelect;
