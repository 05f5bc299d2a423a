import type { Log } from "@/db/log/log";
import { groupBy } from "@/lib/group-by";
import type { TableState } from "@/lib/tables/table-state";
import { type LastFailure, readLastFailures } from "./last-failures";
import { type GoodCopy, readLastGoodCopies } from "./last-good-copies";
import { readStreaks, type Streak } from "./streaks";

/** How far a table could be recovered, over the whole log whatever range is shown. */
export interface TableSafety {
  state: TableState;
  /** When its last good copy ended. */
  lastGoodAt: Date | null;
  lastGoodJob: string | null;
  /** The Salesforce time that copy reached. */
  reachedAt: Date | null;
  /** In bytes, after that copy. */
  size: number | null;
  /** The jobs in which it has failed since. */
  streak: number;
  failingSince: Date | null;
  lastFailedJob: string | null;
}

/** Of every table that a row or an exception names, or just of the given ones. */
export async function readTableSafety(log: Log, names?: string[]): Promise<Map<string, TableSafety>> {
  const [copies, failures] = await Promise.all([readLastGoodCopies(log, names), readLastFailures(log, names)]);
  const isUnrepaired = ({ name, order }: LastFailure): boolean => {
    const copy = copies.get(name);
    return !copy || copy.order < order;
  };
  const unrepaired = groupBy(failures.filter(isUnrepaired), ({ name }) => name);
  const streaks = await readStreaks(
    log,
    [...unrepaired.keys()].map((name) => ({ name, after: copies.get(name)?.order ?? null })),
  );
  return new Map(
    [...copies.keys(), ...unrepaired.keys()].map((name) => [
      name,
      safetyOf(copies.get(name) ?? null, streaks.get(name), unrepaired.get(name)),
    ]),
  );
}

function safetyOf(copy: GoodCopy | null, streak?: Streak, failures: LastFailure[] = []): TableSafety {
  return {
    state: stateOf(copy, failures),
    lastGoodAt: copy?.at ?? null,
    lastGoodJob: copy?.job ?? null,
    reachedAt: copy?.reachedAt ?? null,
    size: copy?.size ?? null,
    streak: streak?.jobs ?? 0,
    failingSince: streak?.since ?? null,
    lastFailedJob: streak?.lastJob ?? null,
  };
}

function stateOf(copy: GoodCopy | null, failures: LastFailure[]): TableState {
  if (failures.some((failure) => failure.stands)) return "failing";
  return copy && failures.length === 0 ? "copied" : "unconfirmed";
}
