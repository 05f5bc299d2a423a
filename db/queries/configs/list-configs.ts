import { sum } from "es-toolkit/math";
import type { Log } from "@/db/log/log";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals, type Totals } from "@/db/summaries/totals";
import { groupBy } from "@/lib/group-by";
import { ALL_TIME } from "@/lib/time/time-range";

const BY = ["configId", "config", "status"] as const;
const MEASURES = ["runs", "firstJobId", "lastJobId", "firstAt", "lastAt"] as const;

type StatusTotals = Totals<(typeof BY)[number], (typeof MEASURES)[number]>;

/** A config, and where in the log its jobs lie. */
export interface ConfigExtent {
  configId: string;
  config: string | null;
  runs: number;
  fromId: number;
  toId: number;
  firstAt: number | null;
  lastAt: number | null;
  byStatus: StatusTotals[];
}

const ofOpenLog = new WeakMap<Log, Promise<ConfigExtent[]>>();

/** Every config that has a job, however long ago. Read once for an opened log. */
export function listConfigs(log: Log): Promise<ConfigExtent[]> {
  const configs = ofOpenLog.get(log) ?? readConfigs(log);
  ofOpenLog.set(log, configs);
  return configs;
}

async function readConfigs(log: Log): Promise<ConfigExtent[]> {
  const groups = await readTotals(log, JOB_SUMMARY, { range: ALL_TIME, by: BY, measures: MEASURES });
  const newestFirst = groups.sort((a, b) => Number(b.lastJobId) - Number(a.lastJobId));
  const byConfig = groupBy(newestFirst, (group) => group.configId ?? "");
  return [...byConfig].map(([configId, byStatus]) => {
    const all = (measure: (typeof MEASURES)[number]): number[] => byStatus.flatMap((group) => group[measure] ?? []);
    const isDated = all("lastAt").length > 0;
    return {
      configId,
      config: byStatus[0]?.config ?? null,
      runs: sum(all("runs")),
      fromId: Math.min(...all("firstJobId")),
      toId: Math.max(...all("lastJobId")),
      firstAt: isDated ? Math.min(...all("firstAt")) : null,
      lastAt: isDated ? Math.max(...all("lastAt")) : null,
      byStatus,
    };
  });
}
