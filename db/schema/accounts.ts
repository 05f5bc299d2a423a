import { integer, text } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";
import type { Role } from "@/lib/access";

export const users = stormlog.table("users", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  /** In lower case. */
  email: text().notNull().unique(),
  role: text().$type<Role>().notNull(),
  /** Null until a one-time link has been used, and for people who only use single sign-on. */
  passwordHash: text(),
  /** The issuer and subject of the first single sign-on, so that an address given to somebody else is not admitted. */
  ssoIdentity: text(),
  /** Null follows the browser. */
  timeZone: text(),
  createdAt: instant().notNull().defaultNow(),
  lastSignInAt: instant(),
  disabledAt: instant(),
});

export type User = typeof users.$inferSelect;

export const signIns = stormlog.table("sign_ins", {
  tokenHash: text().primaryKey(),
  userId: integer()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  expiresAt: instant().notNull(),
});

/** One-time links to choose a password. One with no user sets up the first admin. */
export const passwordLinks = stormlog.table("password_links", {
  tokenHash: text().primaryKey(),
  userId: integer().references(() => users.id, { onDelete: "cascade" }),
  expiresAt: instant().notNull(),
});

export const apiTokens = stormlog.table("api_tokens", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  tokenHash: text().notNull().unique(),
  userId: integer()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  name: text().notNull(),
  role: text().$type<Role>().notNull(),
  createdAt: instant().notNull().defaultNow(),
  lastUsedAt: instant(),
});

/** Guesses at a password, counted until `resetsAt`. */
export const attempts = stormlog.table("attempts", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
