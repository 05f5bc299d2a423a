import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "@/db/connection";

/** `rows` come from a `RowEncoder`. Nothing else may be sent in the transaction until this has ended. */
export async function copyRows(tx: Transaction, table: PgTable, columns: string[], rows: Buffer): Promise<void> {
  const columnList = sql.join(columns.map(sql.identifier), sql`, `);
  // The driver answers a COPY with a stream. Asked for one with `.writable()`, it would also refuse the pool's other
  // queries, instead of letting them wait, while all its connections are copying. The embedded database has only one.
  const stream = await tx.execute(sql`copy ${table} (${columnList}) from stdin (format binary)`);
  await pipeline([rows], stream as unknown as Writable);
}
