import { getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { collectedLog } from "@/db/collected/collected-log";
import { publishedRows } from "@/db/collected/published";
import { notePurged } from "@/db/collected/purged";
import { COLLECTED_TABLES, type CollectedTable } from "@/db/collected/tables";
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
      jobId: columnOf(table, "job_id"),
      activity: activityOf(table),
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

function activityOf(table: CollectedTable): SQL {
  const times = Object.entries(getTableColumns(table)).filter(([, column]) => column.dataType === "date");
  const columns = times.map(([name]) => columnOf(table, toSnakeCase(name)));
  return sql`greatest(${sql.join([sql`null::timestamptz`, ...columns], sql`, `)})`;
}

/** Drizzle would name the schema too, and then the column could not stand for archived rows. */
function columnOf(table: CollectedTable, name: string): SQL {
  return sql`${sql.identifier(getTableName(table))}.${sql.identifier(name)}`;
}
