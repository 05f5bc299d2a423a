import type { Log } from "@/db/log/log";
import { readEachLog } from "@/db/log/open-log";
import { type Page, pageOf } from "@/db/paging/page";
import type { Reader } from "@/lib/access";
import { resolveRange } from "@/lib/time/time-range";
import type { TableFilters } from "./table-filters";
import { readTableItems, type TableItem } from "./table-items";
import { tablesAfter } from "./table-sort";

export interface TableRanking {
  page: Page<TableItem>;
  /** The tables that pass every filter but the state. */
  tables: TableItem[];
  logs: Log[];
}

/** Ranks the tables that were copied in the range, or that failed in it. */
export async function rankTables(reader: Reader, filters: TableFilters): Promise<TableRanking> {
  const range = resolveRange(filters);
  const { results, unavailable } = await readEachLog(reader, filters, async (log) => ({
    log,
    items: await readTableItems(log, range, filters.table),
  }));
  const text = filters.q?.toLowerCase() ?? "";
  const tables = results
    .flatMap(({ items }) => items)
    .filter(({ name, runs, failures }) => runs + failures > 0 && name.toLowerCase().includes(text));
  const chosen = tables.filter(({ state }) => filters.state?.includes(state) ?? true);
  const page = await pageOf(filters, async (after, limit) => tablesAfter(chosen, filters.sort, after).slice(0, limit));
  return { page: { ...page, unavailable }, tables, logs: results.map(({ log }) => log) };
}

export async function listTables(reader: Reader, filters: TableFilters): Promise<Page<TableItem>> {
  return (await rankTables(reader, filters)).page;
}
