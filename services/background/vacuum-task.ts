import { sql } from "drizzle-orm";
import { store } from "@/db/store";
import { settings } from "@/lib/settings";
import { MINUTE } from "@/lib/time/duration";
import type { Task } from "./task";

/** The embedded database has no autovacuum. A table at a time, so that pages get their turns between. */
export const vacuumTask: Task = {
  name: "vacuum",
  pauseMs: 10 * MINUTE,
  async run(signal: AbortSignal): Promise<void> {
    if (settings().DATABASE_URL) return;
    const tables = await store().execute<{ name: string }>(sql`
      select relname as name from pg_stat_user_tables
      where schemaname = 'stormlog' and n_mod_since_analyze > 50 + n_live_tup / 10`);
    for (const { name } of tables) {
      if (!signal.aborted) await store().execute(sql`vacuum analyze stormlog.${sql.identifier(name)}`);
    }
  },
};
