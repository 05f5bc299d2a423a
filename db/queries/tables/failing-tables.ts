import type { Log } from "@/db/log/log";
import { readLastFailures } from "./last-failures";
import { readTableSafety, type TableSafety } from "./table-safety";

/** The tables that failed in their config's latest job and have had no good copy since, the longest streak first. */
export async function readFailingTables(log: Log): Promise<(TableSafety & { name: string })[]> {
  const suspects = (await readLastFailures(log)).filter(({ stands }) => stands).map(({ name }) => name);
  if (suspects.length === 0) return [];
  return [...(await readTableSafety(log, suspects))]
    .filter(([, { state }]) => state === "failing")
    .map(([name, safety]) => ({ name, ...safety }))
    .sort((one, other) => other.streak - one.streak);
}
