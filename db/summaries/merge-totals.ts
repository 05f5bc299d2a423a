import type { Measure, Summary } from "./summary";

export type TotalsRow = Record<string, string | number | boolean | null>;

const MERGES: Record<Measure["merge"], (a: number, b: number) => number> = {
  sum: (a, b) => a + b,
  min: Math.min,
  max: Math.max,
};

/** Joins the stored and the live rows of each group. As in SQL, a null takes no part. */
export function mergeTotals(
  rows: TotalsRow[],
  summary: Summary,
  by: readonly string[],
  measures: readonly string[],
): TotalsRow[] {
  const groups = new Map<string, TotalsRow>();
  for (const row of rows) {
    // No text from PostgreSQL holds a NUL.
    const key = by.reduce((text, name) => `${text}\0${typeof row[name]}${row[name]}`, `${row.bucket}`);
    const group = groups.get(key);
    if (!group) {
      groups.set(key, { ...row });
      continue;
    }
    for (const name of measures) {
      const [a, b] = [group[name], row[name]];
      const merge = MERGES[summary.measures[name]?.merge ?? "sum"];
      group[name] = typeof a === "number" && typeof b === "number" ? merge(a, b) : (a ?? b ?? null);
    }
  }
  return [...groups.values()];
}
