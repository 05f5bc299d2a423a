import { type Query, sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { rememberedRows } from "@/db/remembered-rows";
import { exceptionRevisions as revisions } from "@/db/schema/exceptions";
import { store } from "@/db/store";

/**
 * Comes first in every change to a source's index. Its row lock also keeps one writer from removing a text as unused
 * while another adds an occurrence of it.
 */
export async function beginChange(tx: Transaction, sourceId: number): Promise<void> {
  await tx
    .insert(revisions)
    .values({ sourceId })
    .onConflictDoUpdate({ target: revisions.sourceId, set: { revision: sql`${revisions.revision} + 1` } });
}

/** Runs a query on the index, unless the index is as it was when the same one last ran. Don't change the rows. */
export async function untilIndexChanges<Row extends object>(
  query: PromiseLike<Row[]> & { toSQL(): Query },
): Promise<Row[]> {
  const key = JSON.stringify([await store().select().from(revisions).orderBy(revisions.sourceId), query.toSQL()]);
  const rows = rememberedRows.get(key) ?? (await query);
  rememberedRows.set(key, rows);
  return rows as Row[];
}
