import { and, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { isAnyRawId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { jobs } from "@/db/log/shape";
import { HIGHEST_ID, type IdSpan, LOWEST_ID } from "@/lib/jobs/id-spans";
import type { SurveyedJob } from "@/lib/retention/keep-rules";
import type { PurgeTable } from "./purge-table";
import type { Family } from "./target";

type Share = { id: number; rows: number; bytes: number; activity: number | null };

export function millis(instant: SQLWrapper): SQL<number | null> {
  return sql`floor(date_part('epoch', ${instant}) * 1000)`;
}

/** Without an index, inferring the status of an unfinished job costs a scan, and a purge has no use for it. */
export function outcomeOf({ log }: Family): SQL {
  return log.childrenIndexed ? sql`${jobs.status}` : sql`case when ${jobs.endedAt} is not null then ${jobs.status} end`;
}

/** The ids of the next jobs that meet a condition on the log shape. */
export async function nextJobIds(
  tx: Transaction,
  { log }: Family,
  where: SQL | undefined,
  { after, limit }: { after: number; limit: number },
): Promise<number[]> {
  const rows = await tx
    .selectDistinct({ id: jobs.id })
    .from(log.jobs)
    .where(and(where, sql`${jobs.id} > ${after}::bigint and ${jobs.id} <= ${HIGHEST_ID}::bigint`))
    .orderBy(jobs.id)
    .limit(limit);
  return rows.map((row) => row.id);
}

/** Those of the jobs that exist, in the order of their ids. Where a table without a key repeats an id, that is one job. */
export async function surveyJobs(
  tx: Transaction,
  family: Family,
  ids: number[],
): Promise<(SurveyedJob & { ref: string })[]> {
  const [found, shares] = await Promise.all([
    tx.execute<{ id: number; ref: string; startedAt: number | null; isTroubled: boolean | null }>(sql`
      select ${jobs.id}::float8 as id, min(${jobs.ref}) as ref,
        ${millis(sql`min(${jobs.startedAt}) filter (where isfinite(${jobs.startedAt}))`)} as "startedAt",
        bool_or(${jobs.exceptionCount} > 0 or ${outcomeOf(family)} in ('exceptions', 'failed')) as "isTroubled"
      from ${family.log.jobs} where ${isAnyRawId(jobs.id, ids)} group by ${jobs.id} order by ${jobs.id}`),
    Promise.all(family.tables.map((table) => readShares(tx, table, ids))),
  ]);
  return found.map(({ id, ref, startedAt, isTroubled }) => {
    const own = shares.map((byJob) => byJob.get(id));
    const times = own.flatMap((share) => share?.activity ?? []);
    return {
      id,
      ref,
      startedAt,
      ownActivity: own[0]?.activity ?? null,
      lastActivity: times.length > 0 ? Math.max(...times) : null,
      hasExceptions: isTroubled || family.tables.some((table, index) => table.holdsExceptions && own[index]),
      rows: own.map((share) => share?.rows ?? 0),
      bytes: own.reduce((sum, share) => sum + (share?.bytes ?? 0), 0),
    };
  });
}

/** The job ids that some rows lie between, or null if none has one. */
export async function readSpan(tx: Transaction, table: PurgeTable, where: SQL): Promise<IdSpan | null> {
  const [span] = await tx.execute<{ fromId: number; toId: number }>(sql`
    select greatest(min(${table.jobId}), ${LOWEST_ID}::bigint)::float8 as "fromId",
      least(max(${table.jobId}), ${HIGHEST_ID}::bigint)::float8 as "toId"
    from ${table.relation} where ${where} having count(${table.jobId}) > 0`);
  return span ?? null;
}

/** What each job has in one table. */
async function readShares(tx: Transaction, table: PurgeTable, ids: number[]): Promise<Map<number, Share>> {
  const shares = await tx.execute<Share>(sql`
    select ${table.jobId}::float8 as id, count(*)::integer as rows, sum(${table.rowBytes})::float8 as bytes,
      ${millis(sql`nullif(${table.groupActivity}, '-infinity')`)} as activity
    from ${table.relation} where ${table.scope} and ${isAnyRawId(table.jobId, ids)} group by ${table.jobId}`);
  return new Map(shares.map((share) => [share.id, share]));
}
