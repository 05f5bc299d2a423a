import { isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { FAILURE_SUMMARY, JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME } from "@/lib/time-range";

/** A table's newest failure in one config. */
export interface LastFailure {
  name: string;
  /** As `jobOrder` counts. */
  order: number;
  /** No job of that config has run to its end since. */
  stands: boolean;
}

export async function readLastFailures(log: Log, names?: string[]): Promise<LastFailure[]> {
  const newest = log.idsFollowTime ? "lastJobId" : "lastAt";
  const [failures, configs] = await Promise.all([
    readTotals(log, FAILURE_SUMMARY, {
      range: ALL_TIME,
      by: ["name", "configId"],
      measures: ["lastFailure"],
      only: ({ name }) => isOneOf(name, names),
    }),
    readTotals(log, JOB_SUMMARY, {
      range: ALL_TIME,
      by: ["configId"],
      measures: [newest],
      only: ({ status }) => isOneOf(status, ["ok", "exceptions"]),
    }),
  ]);
  const lastComplete = new Map(configs.map((config) => [config.configId, config[newest]]));
  return failures.map(({ name, configId, lastFailure }) => {
    const order = lastFailure ?? 0;
    return { name: name ?? "", order, stands: order >= (lastComplete.get(configId) ?? order) };
  });
}
