import { sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { schemaChanges } from "@/db/log/shape";
import { schemaChangeCondition } from "./schema-change-filters";

export interface FailedChanges {
  table: string | null;
  count: number;
  lastAt: Date;
}

/** The tables on which DDL has failed since a time. */
export function readFailedChanges(log: Log, since: Date): Promise<FailedChanges[]> {
  return log.db
    .select({
      table: schemaChanges.table,
      count: sql`count(*)`.mapWith(Number),
      lastAt: sql`max(${schemaChanges.at})`.mapWith(schemaChanges.at),
    })
    .from(log.schemaChanges)
    .where(schemaChangeCondition({ status: ["failed"] }, { from: since, to: null }))
    .groupBy(schemaChanges.table);
}
