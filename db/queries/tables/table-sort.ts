import * as z from "zod";
import { badCursor, type Position } from "@/db/paging/cursor";
import type { Positioned } from "@/db/paging/page";
import { compareBy } from "@/lib/compare";
import { type Sort, splitSort } from "@/lib/filters";
import { TABLE_STATES } from "@/lib/tables/table-state";
import type { TableItem } from "./table-items";

const SORTED_VALUES = {
  name: (table) => table.name.toLowerCase(),
  state: (table) => TABLE_STATES.indexOf(table.state),
  streak: (table) => table.streak,
  lastGoodAt: (table) => table.lastGoodAt?.getTime() ?? null,
  reachedAt: (table) => table.reachedAt?.getTime() ?? null,
  runs: (table) => table.runs,
  failures: (table) => table.failures,
  read: (table) => table.read,
  copied: (table) => table.copied,
  skipped: (table) => table.skipped,
  deleted: (table) => table.deleted,
  duration: (table) => table.seconds,
  rate: (table) => table.perMinute,
  lag: (table) => table.averageLagSeconds,
  size: (table) => table.size,
  growth: (table) => table.growth,
} satisfies Record<string, (table: TableItem) => string | number | null>;

export type TableSortKey = keyof typeof SORTED_VALUES;

export const TABLE_SORT_KEYS = Object.keys(SORTED_VALUES) as TableSortKey[];

const positionSchema = z.tuple([z.string().nullable(), z.string(), z.string()]);

type Rank = { value: string | number | null; source: string; name: string };

/** Paging by key, in memory: a source has at most a few thousand tables, and their figures come from several queries. */
export function tablesAfter(
  tables: TableItem[],
  sort: Sort<TableSortKey>,
  after: Position | undefined,
): Positioned<TableItem>[] {
  const { key, descending } = splitSort(sort);
  const byValue = compareBy((rank: Rank) => rank.value, descending);
  const byName = compareBy((rank: Rank) => rank.name, false);
  const bySource = compareBy((rank: Rank) => rank.source, false);
  const compare = (a: Rank, b: Rank): number => byValue(a, b) || byName(a, b) || bySource(a, b);

  const last = after && rankAt(after, key);
  return tables
    .map((item) => ({ item, value: SORTED_VALUES[key](item), source: item.source, name: item.name }))
    .filter((rank) => !last || compare(rank, last) > 0)
    .sort(compare)
    .map(({ item, value }) => ({ item, position: [value === null ? null : String(value), item.source, item.name] }));
}

function rankAt(position: Position, key: TableSortKey): Rank {
  const parsed = positionSchema.safeParse(position);
  if (!parsed.success) throw badCursor();
  const [text, source, name] = parsed.data;
  return { value: text === null || key === "name" ? text : Number(text), source, name };
}
