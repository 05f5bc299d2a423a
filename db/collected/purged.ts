import { getTableName, type SQL, sql } from "drizzle-orm";
import type { Executor, Transaction } from "@/db/connection";
import { collectedEvents, collectedJobs } from "@/db/schema/collected";
import { purgedKeys } from "@/db/schema/collections";
import { versionWithKey } from "./key-lookup";
import { type CollectedTable, keyOf, NO_JOB } from "./tables";

/**
 * Call this for each table just before deleting the rows that match, and they won't be collected or imported again.
 * Putting them back needs no call: a note counts only while its row is absent.
 */
export async function notePurged(tx: Transaction, table: CollectedTable, where: SQL): Promise<void> {
  // A job's note stands for its rows too, except for events, which arrive without their job.
  const needsNote = table === collectedJobs || table === collectedEvents ? sql`true` : sql`${table.jobId} = ${NO_JOB}`;
  await tx.execute(sql`insert into ${purgedKeys} (source_id, "table", key)
    select ${table.sourceId}, ${getTableName(table)}::text, ${keyOf(table)}::text from ${table}
    where (${where}) and ${needsNote} on conflict do nothing`);
}

/** Those of the keys whose rows were purged and have not been put back. */
export async function findPurged(
  tx: Transaction,
  sourceId: number,
  table: CollectedTable,
  keys: (string | number)[],
): Promise<Set<string>> {
  const key = sql`note.key::${sql.raw(keyOf(table).getSQLType())}`;
  const rows = await tx.execute<{ key: string }>(sql`
    select note.key from json_array_elements_text(${JSON.stringify(keys)}::text::json) as wanted (key),
      lateral (select key from ${purgedKeys}
        where source_id = ${sourceId} and "table" = ${getTableName(table)} and key = wanted.key limit 1) as note
    where (select true from (${versionWithKey(table, sourceId, key)}) as restored) is null`);
  return new Set(rows.map((row) => row.key));
}

export async function hasPurged(db: Executor, sourceId: number): Promise<boolean> {
  const notes = await db.execute(sql`select from ${purgedKeys} where source_id = ${sourceId} limit 1`);
  return notes.count > 0;
}
