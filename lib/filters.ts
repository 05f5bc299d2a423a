import * as z from "zod";
import { textSchema, wordListSchema } from "./input";

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;

// The URL parameters that mean the same on every page and in the API. A list's schema spreads the ones that it takes.

export const sourceFilter = {
  source: wordListSchema(textSchema(64)).optional().describe("Source names. All sources if left out."),
};

export const rangeFilter = {
  from: textSchema(64).optional().describe("Start of the range: ISO 8601, or relative like now-30d."),
  to: textSchema(64).optional().describe("End of the range, not included."),
};

export const searchFilter = {
  q: textSchema(500).optional().describe("Text to look for, in any letter case."),
};

export const pageFilter = {
  cursor: textSchema(8000).optional().describe("The nextCursor of the page before."),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE).describe("Items on a page."),
};

export type Sort<Key extends string> = Key | `-${Key}`;

/** `key` sorts ascending and `-key` descending. */
export function sortSchema<Key extends string>(
  keys: readonly Key[],
  fallback: Sort<NoInfer<Key>>,
): z.ZodType<Sort<Key>> {
  const sorts: string[] = keys.flatMap((key) => [key, `-${key}`]);
  return z.enum(sorts).default(fallback) as z.ZodType<Sort<Key>>;
}

export function splitSort<Key extends string>(sort: Sort<Key>): { key: Key; descending: boolean } {
  const descending = sort.startsWith("-");
  return { key: (descending ? sort.slice(1) : sort) as Key, descending };
}
