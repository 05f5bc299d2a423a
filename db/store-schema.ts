import { type PgTimestampBuilderInitial, pgSchema, timestamp } from "drizzle-orm/pg-core";

// Outside db/schema/, so that no migration creates it: the migration journal lives in it and comes first.
export const stormlog = pgSchema("stormlog");

export function instant(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true });
}
