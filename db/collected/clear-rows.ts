// Each statement here touches one batch, so that the embedded database's single connection is never held for long.
import { and, eq, notInArray, type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { collectedJobIds, NEVER_REPLACED } from "@/db/schema/collected";
import { collections, purgedKeys } from "@/db/schema/collections";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { COLLECTED_TABLES, type CollectedTable, keyOf } from "./tables";
import type { Revision } from "./upsert-rows";

const BATCH_SIZE = 5000;
const TABLES = Object.values(COLLECTED_TABLES);

// Spelled out, so that the partial index on it serves.
const IS_REPLACED = sql.raw(`replaced_in < ${NEVER_REPLACED}`);

/** Deletes the versions that the published revision, or an earlier one, replaced. */
export async function dropReplacedRows(
  { sourceId, number }: Revision,
  tables: CollectedTable[] = TABLES,
): Promise<void> {
  for (const table of tables) {
    await deleteAll(table, sql`source_id = ${sourceId} and ${IS_REPLACED} and replaced_in <= ${number}`);
  }
}

/** Takes back everything that was written for a revision that will never be published. */
export async function dropRevision(revision: Revision): Promise<void> {
  for (const table of TABLES) {
    await dropAddedRows(revision, table);
    const replaced = sql`source_id = ${revision.sourceId} and ${IS_REPLACED} and replaced_in = ${revision.number}`;
    await repeat(sql`update ${table} set replaced_in = ${NEVER_REPLACED} where ${inNextBatch(table, replaced)}`);
  }
}

/** Lets the revision begin with an empty table. Answers how many rows it had. */
export function replaceAllRows({ sourceId, number }: Revision, table: CollectedTable): Promise<number> {
  const latest = sql`source_id = ${sourceId} and replaced_in = ${NEVER_REPLACED}`;
  return repeat(sql`update ${table} set replaced_in = ${number} where ${inNextBatch(table, latest)}`);
}

export async function dropRowsOfRemovedSources(signal: AbortSignal): Promise<void> {
  const isRemoved = notInArray(collections.sourceId, store().select({ id: sources.id }).from(sources));
  for (const { sourceId } of await store().select().from(collections).where(isRemoved)) {
    for (const table of [...TABLES, collectedJobIds, purgedKeys]) {
      await deleteAll(table, sql`source_id = ${sourceId}`, signal);
    }
    if (signal.aborted) return;
    await store().delete(collections).where(eq(collections.sourceId, sourceId));
  }
}

/** No index finds a revision's rows, so this walks the source's keys, once. */
async function dropAddedRows({ sourceId, number }: Revision, table: CollectedTable): Promise<void> {
  const key = keyOf(table);
  let last: string | null | undefined;
  do {
    const latest = and(
      sql`source_id = ${sourceId} and replaced_in = ${NEVER_REPLACED}`,
      last == null ? undefined : sql`${key} > ${last}`,
    );
    const [batch]: { last: string | null }[] = await store().execute<{ last: string | null }>(sql`
      with batch as materialized (
        select ctid, added_in, ${key} as key from ${table} where ${latest} order by ${key} limit ${BATCH_SIZE}
      ), dropped as (
        delete from ${table} where ctid = any(array(select ctid from batch where added_in = ${number}))
      )
      select max(key)::text as last from batch`);
    last = batch?.last;
  } while (last != null);
}

function deleteAll(table: PgTable, where: SQL, signal?: AbortSignal): Promise<number> {
  return repeat(sql`delete from ${table} where ${inNextBatch(table, where)}`, signal);
}

function inNextBatch(table: PgTable, where: SQL): SQL {
  return sql`ctid = any(array(select ctid from ${table} where ${where} limit ${BATCH_SIZE}))`;
}

async function repeat(statement: SQL, signal?: AbortSignal): Promise<number> {
  let total = 0;
  for (let count = BATCH_SIZE; count === BATCH_SIZE && !signal?.aborted; total += count) {
    ({ count } = await store().execute(statement));
  }
  return total;
}
