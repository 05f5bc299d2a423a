import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Transaction } from "@/db/connection";
import { type IndexedLog, indexedBlocks, indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import { forgetJobs, unrollMonths } from "@/db/summaries/forget";
import { SUMMARIES } from "@/db/summaries/summary";
import { firstDayOfMonth } from "@/lib/time/calendar";
import type { Block } from "./read-block";

function columnList(names: string[]): SQL {
  return sql.raw(names.map((name) => `"${toSnakeCase(name)}"`).join(", "));
}

/**
 * Replaces the summaries of the block's span, and answers the index as it then is. If jobs were forgotten since that
 * revision the block may be out of date: nothing is stored, and the answer is null.
 */
export function storeBlock(sourceId: number, index: IndexedLog, { facts, totals }: Block): Promise<IndexedLog | null> {
  return store().transaction(async (tx) => {
    if (!(await lockRevision(tx, index))) return null;
    await forgetJobs(tx, sourceId, index.stream, facts);
    await tx.insert(indexedBlocks).values({ logId: index.id, ...facts });
    await unrollMonths(tx, { logId: index.id, ...facts });

    for (const { summary, columns } of totals) {
      const types = getTableColumns(summary.table);
      const arrays = Object.entries(columns).map(
        ([name, array]) => sql`${array}::text::${sql.raw(`${types[name]?.getSQLType()}[]`)}`,
      );
      await tx.execute(sql`insert into ${summary.table} (log_id, block, ${columnList(Object.keys(columns))})
        select ${index.id}::integer, ${facts.fromId}::bigint, * from unnest(${sql.join(arrays, sql`, `)})`);
    }
    return { ...index, revision: index.revision + 1 };
  });
}

async function lockRevision(tx: Transaction, { id, revision }: IndexedLog): Promise<boolean> {
  const rows = await tx
    .select({ id: indexedLogs.id })
    .from(indexedLogs)
    .where(and(eq(indexedLogs.id, id), eq(indexedLogs.revision, revision)))
    .for("update");
  return rows.length > 0;
}

/** Adds a month's daily totals up, so that a long range reads a thirtieth of the rows. */
export function rollMonth(logId: number, month: number): Promise<void> {
  const [from, to] = [firstDayOfMonth(month), firstDayOfMonth(month + 1)];
  return store().transaction(async (tx) => {
    await tx
      .update(indexedLogs)
      .set({
        revision: sql`${indexedLogs.revision} + 1`,
        rolledMonths: sql`array_remove(${indexedLogs.rolledMonths}, ${month}) || ${month}::integer`,
      })
      .where(eq(indexedLogs.id, logId));

    for (const { table, dimensions, measures } of SUMMARIES) {
      const groups = columnList(Object.keys(dimensions));
      const merged = Object.entries(measures).map(([name, { merge }]) => sql`${sql.raw(merge)}(${columnList([name])})`);
      await tx.delete(table).where(sql`log_id = ${logId} and block is null and day = ${from}`);
      await tx.execute(sql`insert into ${table} (log_id, day, ${groups}, ${columnList(Object.keys(measures))})
        select log_id, ${from}::integer, ${groups}, ${sql.join(merged, sql`, `)} from ${table}
        where log_id = ${logId} and block is not null and day >= ${from} and day < ${to} group by log_id, ${groups}`);
    }
  });
}
