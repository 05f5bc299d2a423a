import { and, getTableColumns, getTableName, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Executor } from "@/db/connection";
import { rememberedRows } from "@/db/remembered-rows";
import { type IndexedLog, indexedLogs } from "@/db/schema/summaries";
import { settings } from "@/lib/settings";
import { dayOf } from "@/lib/time/calendar";
import type { TotalsRow } from "./merge-totals";
import type { ReadingPlan } from "./reading-plan";
import type { Summary } from "./summary";
import { type Among, aggregate, arrayOf, type TotalsQuery } from "./totals-query";

const SHARED_JOBS = sql`bit_count(job_bits & its_bits)`;

const dialect = new PgDialect({ casing: "snake_case" });

/** The part of a query that the summaries answer. Null if they have moved on from that revision. */
export async function readStored(
  db: Executor,
  index: IndexedLog,
  plan: ReadingPlan,
  summary: Summary,
  query: TotalsQuery,
): Promise<TotalsRow[] | null> {
  const columns: Record<string, SQLWrapper> = getTableColumns(summary.table);
  const only = query.only?.(columns);
  const edges =
    plan.stored && query.buckets?.periods.slice(1).map(({ from }) => dayOf(from, settings().STORMLOG_TIME_ZONE));
  const question = [getTableName(summary.table), plan.months, plan.days, edges, query.by, query.measures];
  const conditions = [only, query.among?.only].map((condition) => condition && dialect.sqlToQuery(condition));
  const key = JSON.stringify([index.id, index.revision, index.madeFor, question, conditions]);
  const known = rememberedRows.get(key);
  if (known) return known as TotalsRow[];

  const inPlan = sql`log_id = ${index.id} and ${inPeriods(plan)}`;
  const totals = aggregate(query, {
    from: query.among ? sharingJobs(summary, query.among, inPlan) : sql`${summary.table}`,
    where: and(inPlan, only),
    bucket: sql`width_bucket(day, ${arrayOf(edges ?? [], "integer")})`,
    dimension: (name) => sql`${columns[name]}`,
    measure: (name) =>
      query.among ? sql`sum(${SHARED_JOBS})` : sql`${sql.raw(summary.measures[name]?.merge ?? "")}(${columns[name]})`,
  });
  // The join gives at least one row for as long as the revision stands.
  const rows = await db.execute<TotalsRow>(sql`
    select totals.* from ${indexedLogs} left join (select *, true as present from (${totals}) as grouped) as totals on true
    where ${indexedLogs.id} = ${index.id} and ${indexedLogs.revision} = ${index.revision}`);
  if (rows.length === 0) return null;
  const found = rows.filter((row) => row.present).map(({ present: _, ...row }) => row);
  rememberedRows.set(key, found);
  return found;
}

/**
 * The summary's rows that count any of those jobs. Null is no day to join on, so infinity stands for it. Two days' bits
 * differ in length, and CASE keeps them from meeting before the days are compared.
 */
function sharingJobs({ table }: Summary, { summary: other, only }: Among, inPlan: SQL): SQL {
  const day = sql`coalesce(day::float8, 'infinity')`;
  return sql`${table} join (
      select block as its_block, ${day} as its_day, bit_or(job_bits) as its_bits from ${other.table}
      where ${inPlan} and ${only} group by 1, 2
    ) as among on block = its_block and ${day} = its_day
      and case when block = its_block and ${day} = its_day then ${SHARED_JOBS} > 0 end`;
}

function inPeriods({ months, days, stored }: ReadingPlan): SQL {
  const periods = or(
    months.length > 0 ? sql`(block is null and day = any(${sql.param(months)}::integer[]))` : undefined,
    ...days.map(([from, to]) => sql`(block is not null and day >= ${from} and day < ${to})`),
    stored && !stored.from && !stored.to ? sql`(block is not null and day is null)` : undefined,
  );
  return periods ?? sql`false`;
}
