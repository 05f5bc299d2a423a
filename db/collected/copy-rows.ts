import { pipeline } from "node:stream/promises";
import { getTableName } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { TransactionSql } from "postgres";
import type { Transaction } from "@/db/connection";
import { stormlog } from "@/db/store-schema";

/** `rows` come from a `RowEncoder`. Nothing else may be sent in the transaction until this has ended. */
export async function copyRows(tx: Transaction, table: PgTable, columns: string[], rows: Buffer): Promise<void> {
  // Drizzle has no COPY, so this goes to the driver's own transaction.
  const { client } = tx._.session as unknown as { client: TransactionSql };
  const target = `${stormlog.schemaName}.${getTableName(table)} ("${columns.join('", "')}")`;
  await pipeline([rows], await client.unsafe(`copy ${target} from stdin (format binary)`).writable());
}
