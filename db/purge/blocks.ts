// A table without an index on time is read by its disk blocks, a window at a time, so that no transaction is long.
import { type SQL, sql } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { Problem } from "@/lib/problem";
import { type PurgeTable, partsOf } from "./purge-table";

/** 8 MB. */
const WINDOW_BLOCKS = 1024;

/** Both included. */
export type BlockRange = { firstBlock: number; lastBlock: number };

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

export function inBlocks({ firstBlock, lastBlock }: BlockRange): SQL {
  return sql`ctid >= ${`(${firstBlock},0)`}::tid and ctid < ${`(${lastBlock + 1},0)`}::tid`;
}

/** Aggregates the rows' addresses into a `BlockRange`. */
export const blockRangeColumns = sql`(min(ctid)::text::point)[0] as "firstBlock", (max(ctid)::text::point)[0] as "lastBlock"`;

/** The least range that holds them all. It is empty if there are none. */
export function hullOf(ranges: BlockRange[]): BlockRange {
  return {
    firstBlock: ranges.reduce((block, range) => Math.min(block, range.firstBlock), Infinity),
    lastBlock: ranges.reduce((block, range) => Math.max(block, range.lastBlock), -1),
  };
}
