// Rows by their place on disk, for tables that have no index.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** Both included. */
export type BlockRange = { firstBlock: number; lastBlock: number };

export function inBlocks({ firstBlock, lastBlock }: BlockRange, address: SQLWrapper = sql`ctid`): SQL {
  return sql`${address} >= ${`(${firstBlock},0)`}::tid and ${address} < ${`(${lastBlock + 1},0)`}::tid`;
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
