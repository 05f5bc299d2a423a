const MOST_SHIFTS = 6;
/** A table must account for this share of the largest shift, and a second, to be worth naming. */
const LEAST_SHARE = 0.1;
/** Volume explains a shift if the time for each record moved by less than this factor. */
const SAME_RATE = 1.5;

export type TableWork = { name: string; seconds: number | null; read: number | null };

/** `volume`: the number of records changed. `rate`: the time for each did. `new` and `quiet`: it is in one run only. */
type ShiftReason = "volume" | "rate" | "new" | "quiet" | "unknown";

export type TableShift = {
  name: string;
  extraSeconds: number;
  reason: ShiftReason;
  now?: TableWork;
  usual?: TableWork;
};

/** Pairs two runs' tables by name. One without a row was quiet. */
export function pairTables<Table extends { name: string }>(
  a: Table[],
  b: Table[],
): { name: string; a?: Table; b?: Table }[] {
  const byName = (tables: Table[]): Map<string, Table> => new Map(tables.map((table) => [table.name, table]));
  const [first, second] = [byName(a), byName(b)];
  return [...new Set([...first.keys(), ...second.keys()])].map((name) => ({
    name,
    a: first.get(name),
    b: second.get(name),
  }));
}

/** A quiet table took no time, but one whose time wasn't logged took an unknown time. */
export function extraSeconds(from: TableWork | undefined, to: TableWork | undefined): number | null {
  if (from?.seconds === null || to?.seconds === null) return null;
  return (to?.seconds ?? 0) - (from?.seconds ?? 0);
}

/** The tables that account for a run being slower (or faster) than usual, the largest share first. */
export function tableShifts(
  tables: TableWork[],
  usualTables: TableWork[],
  direction: "slower" | "faster",
): TableShift[] {
  const sign = direction === "slower" ? 1 : -1;
  const shifts = pairTables(usualTables, tables)
    .map(({ name, a: usual, b: now }) => ({
      name,
      now,
      usual,
      extraSeconds: extraSeconds(usual, now) ?? 0,
      reason: reasonFor(now, usual),
    }))
    .sort((one, other) => sign * (other.extraSeconds - one.extraSeconds));
  const least = Math.max(1, sign * (shifts[0]?.extraSeconds ?? 0) * LEAST_SHARE);
  return shifts.filter((shift) => sign * shift.extraSeconds >= least).slice(0, MOST_SHIFTS);
}

function reasonFor(now: TableWork | undefined, usual: TableWork | undefined): ShiftReason {
  if (!usual) return "new";
  if (!now) return "quiet";
  if (now.read === null || usual.read === null || !now.seconds || !usual.seconds) return "unknown";
  const timeFactor = now.seconds / usual.seconds;
  const volumeFactor = Math.max(now.read, 1) / Math.max(usual.read, 1);
  if (timeFactor > 1) return volumeFactor > 1 && timeFactor / volumeFactor < SAME_RATE ? "volume" : "rate";
  return volumeFactor < 1 && volumeFactor / timeFactor < SAME_RATE ? "volume" : "rate";
}
