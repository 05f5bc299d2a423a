import { and, type SQL, sql } from "drizzle-orm";
import { isAnyRawId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { millis } from "@/db/log/column-types";
import { jobs } from "@/db/log/shape";
import { HIGHEST_ID, type IdSpan, LOWEST_ID } from "@/lib/jobs/id-spans";
import type { SurveyedJob } from "@/lib/retention/keep-rules";
import type { PurgeTable } from "./purge-table";
import type { Family } from "./target";

type Found = [id: number, ref: string, startedAt: number | null, isTroubled: boolean | null];

/** What a job has in one table. JSON has no infinity, so that time comes as text. */
type Share = [id: number, rows: number, bytes: number, activity: number | string | null];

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
  const page = tx
    .selectDistinct({ id: jobs.id })
    .from(log.jobs)
    .where(and(where, sql`${jobs.id} > ${after}::bigint and ${jobs.id} <= ${HIGHEST_ID}::bigint`))
    .orderBy(jobs.id)
    .limit(limit);
  const [row] = await tx.execute<{ ids: number[] }>(sql`select to_json(array${page}) as ids`);
  return row?.ids ?? [];
}

/** Those of the jobs that exist, in the order of their ids. Where a table without a key repeats an id, that is one job. */
export async function surveyJobs(
  tx: Transaction,
  family: Family,
  ids: number[],
): Promise<(SurveyedJob & { ref: string })[]> {
  // As JSON, because the driver takes longer over a row for each job and table than the database does.
  const [survey] = await tx.execute<{ found: Found[]; shares: Share[][] }>(sql`
    select (${foundJobs(family, ids)}) as found,
      json_build_array(${sql.join(
        family.tables.map((table) => sql`(${sharesIn(table, ids)})`),
        sql`, `,
      )}) as shares`);
  const shares = survey?.shares.map((ofTable) => new Map(ofTable.map((share) => [share[0], share]))) ?? [];

  return (survey?.found ?? []).map(([id, ref, startedAt, isTroubled]) => {
    const job: SurveyedJob & { ref: string } = {
      id,
      ref,
      startedAt,
      ownActivity: null,
      lastActivity: null,
      hasExceptions: isTroubled === true,
      rows: [],
      bytes: 0,
    };
    for (const [index, table] of family.tables.entries()) {
      const [, rows, bytes, activity] = shares[index]?.get(id) ?? [id, 0, 0, null];
      job.rows.push(rows);
      job.bytes += bytes;
      if (rows > 0 && table.holdsExceptions) job.hasExceptions = true;
      if (activity === null) continue;
      if (table === family.jobs) job.ownActivity = Number(activity);
      job.lastActivity = Math.max(job.lastActivity ?? -Infinity, Number(activity));
    }
    return job;
  });
}

function foundJobs(family: Family, ids: number[]): SQL {
  return sql`select json_agg(job order by id) from (
    select ${jobs.id} as id, json_build_array(${jobs.id}, min(${jobs.ref}),
      ${millis(sql`min(${jobs.startedAt}) filter (where isfinite(${jobs.startedAt}))`)},
      bool_or(${jobs.exceptionCount} > 0 or ${outcomeOf(family)} in ('exceptions', 'failed'))) as job
    from ${family.log.jobs} where ${isAnyRawId(jobs.id, ids)} group by ${jobs.id}) as found`;
}

function sharesIn(table: PurgeTable, ids: number[]): SQL {
  const activity = millis(sql`nullif(${table.groupActivity}, '-infinity')`);
  return sql`select coalesce(json_agg(share), '[]') from (
    select array[${table.jobId}, count(*), sum(${table.rowBytes}), ${activity}]::float8[] as share
    from ${table.relation} where ${table.scope} and ${isAnyRawId(table.jobId, ids)} group by ${table.jobId}) as shares`;
}

/** The job ids that some rows lie between, or null if none has one. */
export async function readSpan(tx: Transaction, table: PurgeTable, where: SQL): Promise<IdSpan | null> {
  const [span] = await tx.execute<{ fromId: number; toId: number }>(sql`
    select greatest(min(${table.jobId}), ${LOWEST_ID}::bigint)::float8 as "fromId",
      least(max(${table.jobId}), ${HIGHEST_ID}::bigint)::float8 as "toId"
    from ${table.relation} where ${where} having count(${table.jobId}) > 0`);
  return span ?? null;
}
