import { compareBy } from "@/lib/compare";
import { type Sort, splitSort } from "@/lib/filters";
import { Problem } from "@/lib/problem";

const PAGE_SIZE = 100;

type Sortable<Key extends string> = { name: string } & Record<Key, number | string | Date | null>;

export type TablePage<Row> = { items: (Row & { key: string })[]; nextCursor: string | null; total: number };

/**
 * One page of a job's tables, which are few enough to sort here. The cursor names the last table shown,
 * so rows that a running job adds meanwhile repeat none.
 */
export function pageOfTables<Key extends string, Row extends Sortable<Key>>(
  rows: Row[],
  sort: Sort<Key>,
  cursor: string | undefined,
): TablePage<Row> {
  const { key, descending } = splitSort(sort);
  const sorted = withKeys(rows).sort(compareBy((row) => row[key], descending));
  const start = cursor === undefined ? 0 : sorted.findIndex((row) => row.key === cursor) + 1;
  if (cursor !== undefined && start === 0) {
    throw new Problem("invalid", "The cursor names no table of this list. Start again from the first page.");
  }
  const items = sorted.slice(start, start + PAGE_SIZE);
  const hasMore = start + PAGE_SIZE < sorted.length;
  return { items, nextCursor: (hasMore && items.at(-1)?.key) || null, total: rows.length };
}

/** A source without keys may hold one name twice. */
export function withKeys<Row extends { name: string }>(rows: Row[]): (Row & { key: string })[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const occurrence = (seen.get(row.name) ?? 0) + 1;
    seen.set(row.name, occurrence);
    return { ...row, key: `${occurrence}.${row.name}` };
  });
}
