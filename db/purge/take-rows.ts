import { buffer } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import { type SQL, sql } from "drizzle-orm";
import type { Sql } from "postgres";
import type { Transaction } from "@/db/connection";
import { spellOut } from "@/db/prerender";
import { Problem } from "@/lib/problem";
import type { PurgeTable } from "./purge-table";

/** COPY sends a message for each row, and zlib is slow on pieces that small. */
const ROWS_PER_PIECE = 2000;
const GZIP_OPTIONS = { level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 };

export interface TakenRows {
  table: string;
  rows: number;
  /** CSV with a header. It is compressed while the database goes on working. */
  gzipped: Promise<Buffer>;
}

/** Deletes rows and answers them, with every column that the table has. It needs the one snapshot of `changeTarget`. */
export async function takeRows(tx: Transaction, table: PurgeTable, condition: SQL): Promise<TakenRows> {
  const where = sql`${table.scope} and ${condition}`;
  const copied = await copyOut(tx, sql`select * from ${table.relation} where ${where}`);
  await table.beforeDelete?.(tx, where);
  const deleted = await tx.execute(sql`delete from ${table.relation} where ${where}`);
  if (deleted.count !== copied.rows) {
    throw new Problem(
      "conflict",
      `A trigger or rule on ${table.label} let ${deleted.count} of ${copied.rows} rows be deleted, so the batch was rolled back.`,
    );
  }
  return { table: table.label, ...copied };
}

async function copyOut(tx: Transaction, query: SQL): Promise<Omit<TakenRows, "table">> {
  // COPY takes no parameters, and Drizzle has no way to stream it.
  const statement = spellOut(sql`copy (${query}) to stdout (format csv, header)`);
  const { client } = tx._.session as unknown as { client: Sql };
  const copy = await client.unsafe(statement).readable();

  const gzip = createGzip(GZIP_OPTIONS);
  const gzipped = buffer(gzip);
  const lines: Buffer[] = [];
  let lineCount = 0;
  copy.on("data", (line: Buffer) => {
    lineCount += 1;
    if (lines.push(line) === ROWS_PER_PIECE) gzip.write(Buffer.concat(lines.splice(0)));
  });
  try {
    await finished(copy);
  } finally {
    gzip.end(Buffer.concat(lines));
  }
  return { rows: lineCount - 1, gzipped };
}
