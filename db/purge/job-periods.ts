import { sql } from "drizzle-orm";
import { inRange } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { millis } from "@/db/log/column-types";
import { jobs } from "@/db/log/shape";
import { settings } from "@/lib/settings";
import { makeBuckets, type Period } from "@/lib/time/buckets";
import { EARLIEST } from "@/lib/time/time-range";
import type { Family } from "./target";

const MOST_PERIODS = 60;

/** All the families' jobs up to now, counted in periods by their start. */
export async function countJobsByPeriod(
  tx: Transaction,
  families: Family[],
  now: Date,
): Promise<(Period & { jobs: number })[]> {
  if (families.length === 0) return [];
  const range = inRange(jobs.startedAt, { from: new Date(EARLIEST), to: now });
  const starts = sql.join(
    families.map(({ log }) => sql`select ${jobs.startedAt} as at from ${log.jobs} where ${range}`),
    sql` union all `,
  );
  const [first] = await tx.execute<{ at: number | null }>(
    sql`select ${millis(sql`min(at)`)} as at from (${starts}) as starts`,
  );
  if (!first?.at) return [];

  const { periods } = makeBuckets({ from: new Date(first.at), to: now }, settings().STORMLOG_TIME_ZONE, MOST_PERIODS);
  const edges = `{${periods.map(({ from }) => from.toISOString())}}`;
  const counts = await tx.execute<{ period: number; jobs: number }>(sql`
    select width_bucket(at, ${edges}::timestamptz[]) - 1 as period, count(*)::integer as jobs
    from (${starts}) as starts group by 1`);
  return periods.map((period, index) => ({ ...period, jobs: counts.find((row) => row.period === index)?.jobs ?? 0 }));
}
