import type { SQL, SQLWrapper } from "drizzle-orm";
import { isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { FAILURE_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { Problem } from "@/lib/problem";
import type { TimeRange } from "@/lib/time/time-range";
import { FIGURE_MEASURES, figuresOf, type TableFigures } from "./table-figures";
import { readTableSafety, type TableSafety } from "./table-safety";

export interface TableItem extends TableFigures, TableSafety {
  source: string;
  name: string;
  /** The jobs in the range whose exceptions name it. */
  failures: number;
}

export function named(names: string[] | undefined): (dimensions: { name: SQLWrapper }) => SQL | undefined {
  return ({ name }) => isOneOf(name, names);
}

/** Every table of the log, or just the named ones, with its figures in the range. A quiet one has no runs. */
export async function readTableItems(log: Log, range: TimeRange, names?: string[]): Promise<TableItem[]> {
  const query = { range, by: ["name"] as const, only: named(names) };
  const [totals, failures, safety] = await Promise.all([
    readTotals(log, TABLE_SUMMARY, { ...query, measures: FIGURE_MEASURES }),
    readTotals(log, FAILURE_SUMMARY, { ...query, measures: ["failures"] }),
    readTableSafety(log, names),
  ]);
  const totalsByName = new Map(totals.map((row) => [row.name, row]));
  const failuresByName = new Map(failures.map((row) => [row.name, row.failures]));
  return [...safety].map(([name, tableSafety]) => ({
    source: log.source.name,
    name,
    ...figuresOf(totalsByName.get(name)),
    failures: failuresByName.get(name) ?? 0,
    ...tableSafety,
  }));
}

export async function findTable(log: Log, name: string, range: TimeRange): Promise<TableItem> {
  // PostgreSQL can neither hold nor look for a NUL.
  const [table] = name.includes("\0") ? [] : await readTableItems(log, range, [name]);
  if (!table) throw new Problem("not-found", `The logs of ${log.source.name} name no such table.`);
  return table;
}
