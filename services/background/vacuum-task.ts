import { sql } from "drizzle-orm";
import { store } from "@/db/store";
import { settings } from "@/lib/settings";
import { MINUTE } from "@/lib/time/duration";
import type { Task } from "./task";

/** The embedded database has no autovacuum. A table at a time, so that pages get their turns between. */
export const vacuumTask: Task = {
  name: "vacuum",
  pauseMs: MINUTE,
  async run(signal: AbortSignal): Promise<void> {
    if (settings().DATABASE_URL) return;
    // It forgets its counts of changes when it closes, so only a table's size tells what an earlier process wrote.
    const tables = await store().execute<{ name: string }>(sql`
      select counted.relname as name from pg_stat_user_tables as counted join pg_class on oid = relid
      where schemaname = 'stormlog' and (n_mod_since_analyze > 50 + reltuples / 10
        or pg_relation_size(relid) / current_setting('block_size')::integer > 1 + relpages * 1.1)`);
    for (const { name } of tables) {
      if (!signal.aborted) await store().execute(sql`vacuum analyze stormlog.${sql.identifier(name)}`);
    }
  },
};
