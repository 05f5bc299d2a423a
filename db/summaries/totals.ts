import { and, not, or, Subquery, sql } from "drizzle-orm";
import { inRange } from "@/db/conditions";
import type { Executor } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { store } from "@/db/store";
import { mergeSpans } from "@/lib/jobs/id-spans";
import { settings } from "@/lib/settings";
import type { Buckets } from "@/lib/time/buckets";
import { type Coverage, coverageOf, readCoverage } from "./coverage";
import { mergeTotals, type TotalsRow } from "./merge-totals";
import { planReading, type ReadingPlan } from "./reading-plan";
import { readStored } from "./stored-totals";
import type { Summary } from "./summary";
import { aggregate, bucketOf, type TotalsQuery } from "./totals-query";

/** A measure that no row reported is null. `bucket` is an index into the periods; null without buckets or a date. */
export type Totals<By extends string, Chosen extends string> = { bucket: number | null } & Record<By, string | null> &
  Record<Chosen, number | null>;

/**
 * Totals over a range, equal to plain SQL on the source. Whole indexed days come from the summaries; ragged edges and
 * whatever isn't indexed yet are read live. There is no row for a group without jobs.
 */
export async function readTotals<
  Dimension extends string,
  Name extends string,
  Chosen extends Name,
  By extends Dimension = never,
>(
  log: Log,
  summary: Summary<Dimension, Name>,
  query: TotalsQuery<Dimension, By, Chosen>,
): Promise<Totals<By, Chosen>[]> {
  const reading = planFor(await coverageOf(log), query);
  const [stored, live] = await Promise.all([
    storedPart(store(), reading, summary, query),
    livePart(log, reading, summary, query),
  ]);
  const rows = stored ? [...stored, ...live] : await readWhileIndexing(log, summary, query);
  return mergeTotals(rows, summary, query.by ?? [], query.measures) as Totals<By, Chosen>[];
}

/** The summaries changed under the first attempt, so this one reads them and their coverage in one snapshot. */
async function readWhileIndexing(log: Log, summary: Summary, query: TotalsQuery): Promise<TotalsRow[]> {
  const { reading, stored } = await store().transaction(
    async (tx) => {
      const reading = planFor(await readCoverage(tx, log), query);
      return { reading, stored: await storedPart(tx, reading, summary, query) };
    },
    { isolationLevel: "repeatable read" },
  );
  return [...(stored ?? []), ...(await livePart(log, reading, summary, query))];
}

type Reading = Coverage & ReadingPlan;

function planFor(coverage: Coverage, query: TotalsQuery): Reading {
  return { ...coverage, ...planReading(coverage, query.range, coarsestUnit(query), settings().STORMLOG_TIME_ZONE) };
}

/** Only a day's totals know which jobs they count. */
function coarsestUnit({ buckets, where, among }: TotalsQuery): Buckets["unit"] {
  const unit = where ? "clock" : (buckets?.unit ?? "month");
  return among && unit === "month" ? "day" : unit;
}

async function storedPart(
  db: Executor,
  reading: Reading,
  summary: Summary,
  query: TotalsQuery,
): Promise<TotalsRow[] | null> {
  return reading.index ? readStored(db, reading.index, reading, summary, query) : [];
}

function livePart(
  log: Log,
  { gaps, stored, edges }: Reading,
  summary: Summary,
  query: TotalsQuery,
): Promise<TotalsRow[]> {
  const spans = mergeSpans([...gaps, ...edges]);
  const inStoredTime = stored && inRange(jobs.at, stored);
  const notStored = inStoredTime ? or(log.inSparseSpans(jobs.id, gaps), not(inStoredTime)) : undefined;
  const only = query.only?.(summary.dimensions);
  const isLive = and(log.inSparseSpans(jobs.id, spans), inRange(jobs.at, query.range), notStored);
  // Just after a purge the planner takes a few jobs for many, and would sort them with workers. OFFSET prevents that.
  const fewJobs: Log["jobs"] = new Subquery(
    sql`select * from ${log.jobs} where ${isLive} offset 0`,
    log.jobs._.selectedFields,
    "jobs",
  );
  return log.db.execute<TotalsRow>(
    aggregate(query, {
      from: summary.rows(query.where ? log : { ...log, jobs: fewJobs }, spans, only),
      where: and(query.where ? and(isLive, query.where) : sql`true`, only, query.among?.live),
      bucket: bucketOf(jobs.at, query.buckets),
      dimension: (name) => sql`${summary.dimensions[name]}`,
      // Like the stored bits, whatever a table without a key repeats.
      measure: (name) => (query.among ? sql`count(distinct ${jobs.id})` : sql`${summary.measures[name]?.live}`),
    }),
  );
}
