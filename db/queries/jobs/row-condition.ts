import { and, or, type SQL, sql } from "drizzle-orm";
import { containsText, inSpans, isAnyId, isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { exceptions, jobs, jobTables } from "@/db/log/shape";
import { spansOfTables } from "@/db/summaries/bounds";
import { JOB_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { ALL_TIME, type TimeRange } from "@/lib/time/time-range";
import type { JobFilters } from "./job-filters";

const NAMES = ["config", "version", "tool"] as const;

/** The filters that need the source's own rows. */
export async function rowCondition(log: Log, filters: JobFilters, range: TimeRange): Promise<SQL | undefined> {
  const { table, q, minDuration, maxDuration } = filters;
  return and(
    minDuration === undefined ? undefined : sql`${jobs.seconds} >= ${minDuration}`,
    maxDuration === undefined ? undefined : sql`${jobs.seconds} <= ${maxDuration}`,
    table && (await touches(log, table, range)),
    q === undefined ? undefined : await mentions(log, q),
  );
}

export async function touches(log: Log, tables: string[], range: TimeRange): Promise<SQL | undefined> {
  const spans = await spansOfTables(log, tables, range);
  const rows = and(inSpans(jobTables.jobId, spans), isOneOf(jobTables.name, tables));
  return and(
    inSpans(jobs.id, spans),
    sql`${jobs.id} in (select ${jobTables.jobId} from ${log.jobTables} where ${rows})`,
  );
}

async function mentions(log: Log, text: string): Promise<SQL | undefined> {
  const byIdOrException = sql`${jobs.id} in (
    select ${jobs.id} from ${log.jobs} where ${log.jobWithRef(text)} union all
    select ${exceptions.jobId} from ${log.exceptions} where ${containsText([exceptions.message, exceptions.table], text)})`;
  return or(...(await namesHolding(log, text)), byIdOrException);
}

/** Jobs share a few names and directories, so those are searched once each and not once for every job. */
async function namesHolding(log: Log, text: string): Promise<(SQL | undefined)[]> {
  const groups = await readTotals(log, JOB_SUMMARY, {
    range: ALL_TIME,
    by: ["configId", ...NAMES],
    measures: ["lastJobId"],
  });
  const inDirectory = await log.db
    .selectDistinct({ configId: jobs.configId })
    .from(log.jobs)
    .where(
      and(
        isAnyId(
          jobs.id,
          groups.flatMap(({ lastJobId }) => lastJobId ?? []),
        ),
        containsText([jobs.configDirectory], text),
      ),
    );

  const holding = (name: (typeof NAMES)[number]): string[] =>
    [...new Set(groups.flatMap((group) => group[name] ?? []))].filter((value) =>
      value.toLowerCase().includes(text.toLowerCase()),
    );
  const matches = [
    { column: jobs.configId, values: inDirectory.map(({ configId }) => configId) },
    ...NAMES.map((name) => ({ column: jobs[name], values: holding(name) })),
  ];
  return matches.filter(({ values }) => values.length > 0).map(({ column, values }) => isOneOf(column, values));
}
