import { boolean, integer, jsonb, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";

/** A source as it was when a link was made. Pointed at another database, it is no longer the one that was shared. */
export interface SharedSource {
  id: number;
  identity: string;
}

export const shares = stormlog.table("shares", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  tokenHash: text().notNull().unique(),
  /** So that an admin can copy the link again. */
  sealedToken: text().notNull(),
  passwordHash: text(),
  /** The page with its filters, which is all that a visitor gets. */
  path: text().notNull(),
  sources: jsonb().$type<SharedSource[]>().notNull(),
  /** For a page of one job: its id may be reused, but not with the same start. */
  jobStartedAt: instant(),
  includesText: boolean().notNull(),
  maker: text().notNull(),
  createdAt: instant().notNull().defaultNow(),
  expiresAt: instant().notNull(),
  revokedAt: instant(),
  views: integer().notNull().default(0),
  lastUsedAt: instant(),
});

export type Share = typeof shares.$inferSelect;
