// To a planner whose statistics don't know a source yet, every index is as good as any other. The wrong one reads all
// the source's rows for each key that is looked up.
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Transaction } from "@/db/connection";
import { NEVER_REPLACED } from "@/db/schema/collected";
import { store } from "@/db/store";
import { type CollectedTable, keyOf } from "./tables";

const PLANNED_BY = ["sourceId", "addedIn", "replacedIn", "jobId", "at", "startedAt", "status"];

/** For the rest of the transaction, leaves `versionWithKey` no other plan than the index of keys. */
export async function insistOnIndexes(tx: Transaction): Promise<void> {
  await tx.execute(sql`select set_config('enable_sort', 'off', true), set_config('enable_seqscan', 'off', true)`);
}

/** A range and an order, where `=` would do, because only the right index has that order. */
export function versionWithKey(table: CollectedTable, sourceId: number, key: SQL, where = sql`true`): SQL {
  return sql`select ctid, * from ${table}
    where source_id = ${sourceId} and ${keyOf(table)} between ${key} and ${key} and ${where}
    order by ${keyOf(table)} limit 1`;
}

/** Published or not. */
export function latestVersion(table: CollectedTable, sourceId: number, key: SQL): SQL {
  return versionWithKey(table, sourceId, key, sql`replaced_in = ${NEVER_REPLACED}`);
}

/** Tells the planner about many new rows, sooner than autovacuum would. */
export async function refreshStatistics(table: CollectedTable): Promise<void> {
  const columns = PLANNED_BY.filter((name) => name in getTableColumns(table)).map(toSnakeCase);
  await store().execute(sql`analyze (skip_locked) ${table} (${sql.raw(columns.join(", "))})`);
}
