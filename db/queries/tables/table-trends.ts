import { readExtent } from "@/db/summaries/bounds";
import { TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { splitSort } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";
import type { TableRanking } from "./list-tables";
import { tableBuckets } from "./table-buckets";
import { type FigureMeasure, figuresOf, type TableFigures } from "./table-figures";
import type { TableFilters } from "./table-filters";
import { named, type TableItem } from "./table-items";
import type { TableSortKey } from "./table-sort";

const STEPS = { most: 40, liveDays: 3 };

export interface TrendLook {
  label: string;
  /** Bars for amounts, and a line for levels. */
  kind: "bar" | "line";
}

interface Trend extends TrendLook {
  figure: keyof TableFigures;
  measures: FigureMeasure[];
}

const COPIED: Trend = { label: "Copied", kind: "bar", figure: "copied", measures: ["copied"] };
const SIZE: Trend = { label: "Size", kind: "line", figure: "largestSize", measures: ["largestSize"] };

/** The sparklines follow the figure that the tables are ranked by. */
const TRENDS: Partial<Record<TableSortKey, Trend>> = {
  read: { label: "Read", kind: "bar", figure: "read", measures: ["read"] },
  deleted: { label: "Deleted", kind: "bar", figure: "deleted", measures: ["deleted"] },
  duration: { label: "Time", kind: "bar", figure: "seconds", measures: ["seconds"] },
  rate: { label: "Rate", kind: "line", figure: "perMinute", measures: ["ratedRecords", "ratedSeconds"] },
  size: SIZE,
  growth: SIZE,
};

export interface TableWithTrend extends TableItem {
  trend: (number | null)[];
}

/** The tables of a page, each with a small series over the range. */
export async function readTrends(
  { page, logs }: TableRanking,
  filters: TableFilters,
): Promise<{ look: TrendLook; tables: TableWithTrend[] }> {
  const { figure, measures, ...look } = TRENDS[splitSort(filters.sort).key] ?? COPIED;
  const range = resolveRange(filters);
  const extents = range.from ? [] : await Promise.all(logs.map(readExtent));
  const buckets = tableBuckets(range, extents.flat(), STEPS);
  const tables = page.items.map((table): TableWithTrend => ({ ...table, trend: buckets.periods.map(() => null) }));

  await Promise.all(
    logs.map(async (log) => {
      const trends = new Map(
        tables.filter(({ source }) => source === log.source.name).map(({ name, trend }) => [name, trend]),
      );
      if (trends.size === 0) return;
      const only = named([...trends.keys()]);
      for (const totals of await readTotals(log, TABLE_SUMMARY, { range, buckets, by: ["name"], measures, only })) {
        const trend = trends.get(totals.name ?? "");
        if (trend && totals.bucket !== null) trend[totals.bucket] = figuresOf(totals)[figure];
      }
    }),
  );
  return { look, tables };
}
