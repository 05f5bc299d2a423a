import { text, uuid } from "drizzle-orm/pg-core";
import { instant, stormlog } from "@/db/store-schema";

export const leases = stormlog.table("leases", {
  name: text().primaryKey(),
  holder: uuid().notNull(),
  expiresAt: instant().notNull(),
});
