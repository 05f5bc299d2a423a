import { extraSeconds, pairTables } from "./table-shifts";

type Copy = {
  name: string;
  seconds: number | null;
  read: number | null;
  copied: number | null;
  perMinute: number | null;
};

export const COMPARISON_SORT_KEYS = [
  "name",
  "difference",
  "secondsA",
  "secondsB",
  "readA",
  "readB",
  "copiedA",
  "copiedB",
  "perMinuteA",
  "perMinuteB",
] as const;

type FigureKey = Exclude<(typeof COMPARISON_SORT_KEYS)[number], "name">;

/** One table in two jobs. `difference` is the seconds that B took more than A. */
export type TableComparison = { name: string; inA: boolean; inB: boolean } & Record<FigureKey, number | null>;

export function compareTables(tablesOfA: Copy[], tablesOfB: Copy[]): TableComparison[] {
  return pairTables(tablesOfA, tablesOfB).map(({ name, a, b }) => ({
    name,
    inA: a !== undefined,
    inB: b !== undefined,
    difference: extraSeconds(a, b),
    secondsA: a?.seconds ?? null,
    secondsB: b?.seconds ?? null,
    readA: a?.read ?? null,
    readB: b?.read ?? null,
    copiedA: a?.copied ?? null,
    copiedB: b?.copied ?? null,
    perMinuteA: a?.perMinute ?? null,
    perMinuteB: b?.perMinute ?? null,
  }));
}
