import { LRUCache } from "lru-cache";

const MOST_VALUES = 400_000;
const VALUES_IN_A_KEY = 200;

/**
 * Answers from Stormlog's own indexes. A key holds the index's revision, which every request reads afresh, and the
 * whole question, so nothing here can be stale or reach a reader who could not have asked for it.
 */
export const rememberedRows = new LRUCache<string, object[]>({
  maxSize: MOST_VALUES,
  sizeCalculation: (rows) => VALUES_IN_A_KEY + rows.length * Object.keys(rows[0] ?? {}).length,
});
