// A table without an index on time is read by its disk blocks, a window at a time, so that no transaction is long.
import { sql } from "drizzle-orm";
import type { BlockRange } from "@/db/block-range";
import type { Executor } from "@/db/connection";
import { Problem } from "@/lib/problem";
import { type PurgeTable, partsOf } from "./purge-table";

/** 8 MB. */
const WINDOW_BLOCKS = 1024;

/** `files` changes when a table is rewritten, as by VACUUM FULL, which gives every row a new address. */
export async function readLayout(db: Executor, { oid }: PurgeTable): Promise<BlockRange & { files: string }> {
  const [layout] = await db.execute<{ lastBlock: number; files: string }>(sql`
    select max(pg_relation_size(oid) / current_setting('block_size')::integer)::float8 as "lastBlock",
      string_agg(pg_relation_filenode(oid)::text, ' ' order by oid) as files
    from ${partsOf(sql`${oid}::oid`)}`);
  return { firstBlock: 0, lastBlock: layout?.lastBlock ?? 0, files: layout?.files ?? "" };
}

/** Call it while the transaction holds the table. Whoever catches this surveys the table again. */
export async function assertUnmoved(tx: Executor, table: PurgeTable, files: string): Promise<void> {
  if ((await readLayout(tx, table)).files === files) return;
  throw new Problem("unavailable", `${table.label} has just been rewritten, so its rows must be found again.`);
}

export function* windowsOf({ firstBlock, lastBlock }: BlockRange): Generator<BlockRange> {
  for (let first = firstBlock; first <= lastBlock; first += WINDOW_BLOCKS) {
    yield { firstBlock: first, lastBlock: Math.min(first + WINDOW_BLOCKS - 1, lastBlock) };
  }
}
