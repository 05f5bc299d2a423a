import { integer, text, unique } from "drizzle-orm/pg-core";
import { stormlog } from "@/db/store-schema";
import { users } from "./accounts";

export const savedViews = stormlog.table(
  "saved_views",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** With its query. */
    path: text().notNull(),
  },
  (view) => [unique("saved_views_name").on(view.userId, view.name)],
);
