import { getTableName, sql } from "drizzle-orm";
import { collectedLog } from "@/db/collected/collected-log";
import { publishedRows } from "@/db/collected/published";
import { notePurged } from "@/db/collected/purged";
import { COLLECTED_TABLES } from "@/db/collected/tables";
import { viewFor } from "@/db/log/log";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import { stormlog } from "@/db/store-schema";
import { BACKGROUND } from "@/lib/access";
import { describeTables, type TableRole } from "./purge-table";
import type { Target } from "./target";

/** The rows that Stormlog has collected for a source, which lie in its own database. */
export async function openCollectedTarget(source: Source): Promise<Target> {
  const roles = Object.values(COLLECTED_TABLES).map(
    (table): TableRole => ({
      label: getTableName(table),
      schema: stormlog.schemaName,
      name: getTableName(table),
      scope: publishedRows(table, source.id),
      // Drizzle would name the schema too, and then the column could not stand for archived rows.
      jobId: sql`${sql.identifier(getTableName(table))}.job_id`,
      datedBy: ["at", "started_at", "ended_at", "created_at", "modified_at"],
      holdsExceptions: table === COLLECTED_TABLES.exception,
      beforeDelete: (tx, where) => notePurged(tx, table, where),
    }),
  );
  const tables = await describeTables(store(), roles);
  const log = viewFor(BACKGROUND, collectedLog(source.id));
  return {
    source,
    db: store(),
    // Another installation numbers its sources, and their jobs, from 1 too.
    identity: `${log.identity}/${source.createdAt.toISOString()}`,
    place: "Stormlog's own database",
    timeZone: "UTC",
    families: tables.slice(0, 1).map((jobs) => ({ stream: "jobs", log, jobs, tables })),
    tables,
  };
}
