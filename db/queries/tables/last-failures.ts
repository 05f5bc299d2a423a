import { sql } from "drizzle-orm";
import { isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { type ConfigExtent, listConfigs } from "@/db/queries/configs/list-configs";
import { FAILURE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time/time-range";

/** A table's newest failure in one config. */
export interface LastFailure {
  name: string;
  /** As `jobOrder` counts. */
  order: number;
  /** No job of that config has run to its end since. */
  stands: boolean;
}

export async function readLastFailures(log: Log, names?: string[]): Promise<LastFailure[]> {
  if (!(await reportsCopies(log))) return [];
  const [failures, configs] = await Promise.all([
    readTotals(log, FAILURE_SUMMARY, {
      range: ALL_TIME,
      by: ["name", "configId"],
      measures: ["lastFailure"],
      only: ({ name }) => isOneOf(name, names),
    }),
    listConfigs(log),
  ]);
  const lastComplete = new Map(configs.map((config) => [config.configId, lastCompleteJob(log, config)]));
  return failures.map(({ name, configId, lastFailure }) => {
    const order = lastFailure ?? 0;
    return { name: name ?? "", order, stands: order >= (lastComplete.get(configId ?? "") ?? order) };
  });
}

function lastCompleteJob(log: Log, { byStatus }: ConfigExtent): number {
  const complete = byStatus.filter(({ status }) => status === "ok" || status === "exceptions");
  return Math.max(...complete.flatMap(({ lastJobId, lastAt }) => (log.idsFollowTime ? lastJobId : lastAt) ?? []));
}

/** A system that names tables only in its errors never shows that one has recovered, so it has no streaks. */
async function reportsCopies(log: Log): Promise<boolean> {
  return log.source.kind === "copystorm" || (await log.db.execute(sql`select from ${log.jobTables} limit 1`)).count > 0;
}
