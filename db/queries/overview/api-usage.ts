import { and, eq, type SQL, sql } from "drizzle-orm";
import { inRange, inSpans } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { apiBudgets } from "@/db/schema/watching";
import { store } from "@/db/store";
import { spansOfRange } from "@/db/summaries/bounds";
import { DAY } from "@/lib/time/duration";

/** Salesforce API calls made by the jobs and Medic runs that started in the last 24 hours. */
export interface ApiUsage {
  source: string;
  copystorm: number;
  medic: number;
  budget: number | null;
}

export async function readApiUsage(log: Log, medicLog: Log, now: number): Promise<ApiUsage> {
  const range = { from: new Date(now - DAY), to: null };
  const callsIn = (each: Log, where?: SQL): SQL =>
    sql`(select coalesce(sum(${jobs.apiCalls}), 0)::float8 from ${each.jobs} where ${and(where, inRange(jobs.at, range))})`;
  const copystorm = callsIn(log, inSpans(jobs.id, await spansOfRange(log, range)));
  // Medic runs a few hundred times a year, so reading them all is quicker than asking the summaries where they lie.
  const medic = callsIn(medicLog);
  const [[calls], [budget]] = await Promise.all([
    log.db.execute<{ copystorm: number; medic: number }>(sql`select ${copystorm} as copystorm, ${medic} as medic`),
    store().select().from(apiBudgets).where(eq(apiBudgets.sourceId, log.source.id)),
  ]);
  return {
    source: log.source.name,
    copystorm: calls?.copystorm ?? 0,
    medic: calls?.medic ?? 0,
    budget: budget?.calls ?? null,
  };
}
