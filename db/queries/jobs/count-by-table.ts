import { readEachLog } from "@/db/log/open-log";
import { jobs } from "@/db/log/shape";
import { JOB_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { among } from "@/db/summaries/totals-query";
import type { Reader } from "@/lib/access";
import { resolveRange } from "@/lib/time/time-range";
import { dimensionCondition, type JobFilters } from "./job-filters";
import { rowCondition } from "./row-condition";

/** How many of the filtered jobs touched each table. Like every facet, it heeds all filters but its own. */
export async function countJobsByTable(
  reader: Reader,
  filters: JobFilters,
): Promise<{ value: string; count: number }[]> {
  const range = resolveRange(filters);
  const { results } = await readEachLog(reader, filters, async (log) =>
    readTotals(log, TABLE_SUMMARY, {
      range,
      by: ["name"],
      measures: ["runs"],
      where: await rowCondition(log, { ...filters, table: undefined }, range),
      among: among(JOB_SUMMARY, (job) => dimensionCondition(filters, job), dimensionCondition(filters, jobs)),
    }),
  );
  const counts = new Map<string, number>();
  for (const { name, runs } of results.flat()) {
    if (name) counts.set(name, (counts.get(name) ?? 0) + (runs ?? 0));
  }
  return [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => a.value.localeCompare(b.value));
}
