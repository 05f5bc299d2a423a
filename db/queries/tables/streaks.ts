import { eq, sql } from "drizzle-orm";
import { jobOrder } from "@/db/log/job-order";
import type { Log } from "@/db/log/log";
import { exceptions, jobs } from "@/db/log/shape";
import { LOWEST_ID } from "@/lib/jobs/id-spans";

export interface Streak {
  jobs: number;
  since: Date | null;
  lastJob: string;
}

/** For each table, the jobs whose exceptions name it after a given point, as `jobOrder` counts. Null is the beginning. */
export async function readStreaks(
  log: Log,
  tables: { name: string; after: number | null }[],
): Promise<Map<string, Streak>> {
  if (tables.length === 0) return new Map();
  const bounds = tables.map(({ name, after }) => ({ name, after: after ?? LOWEST_ID }));
  const earliest = Math.min(...bounds.map(({ after }) => after));
  const rows = await log.db
    .select({
      name: sql<string>`bound.name`,
      jobs: sql`count(distinct ${jobs.id})`.mapWith(Number),
      since: sql`min(${jobs.at})`.mapWith(jobs.at),
      lastJob: sql<string>`(array_agg(${jobs.ref} order by ${jobOrder(log)} desc))[1]`,
    })
    .from(log.jobs)
    .innerJoin(log.exceptions, eq(exceptions.jobId, jobs.id))
    .innerJoin(
      sql`json_to_recordset(${JSON.stringify(bounds)}::text::json) as bound(name text, after float8)`,
      sql`bound.name = ${exceptions.table} and ${jobOrder(log)} > bound.after`,
    )
    .where(log.idsFollowTime ? sql`${exceptions.jobId} > ${earliest}::bigint` : undefined)
    .groupBy(sql`bound.name`);
  return new Map(rows.map(({ name, ...streak }) => [name, streak]));
}
