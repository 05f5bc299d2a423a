import { and, getTableColumns, not, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { inRange, inSpans } from "@/db/conditions";
import type { Executor } from "@/db/connection";
import type { Log } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import { indexedLogs } from "@/db/schema/summaries";
import { store } from "@/db/store";
import type { Buckets } from "@/lib/buckets";
import { dayOf } from "@/lib/calendar";
import { mergeSpans } from "@/lib/id-spans";
import { settings } from "@/lib/settings";
import type { TimeRange } from "@/lib/time-range";
import { type Coverage, coverageOf, readCoverage } from "./coverage";
import { mergeTotals, type TotalsRow } from "./merge-totals";
import { planReading, type ReadingPlan } from "./reading-plan";
import type { Summary } from "./summary";

interface TotalsQuery<Dimension extends string, By extends Dimension, Chosen extends string> {
  range: TimeRange;
  measures: readonly Chosen[];
  by?: readonly By[];
  buckets?: Buckets;
  /** A condition on the dimensions. */
  only?: (dimensions: Record<Dimension, SQLWrapper>) => SQL | undefined;
  /** Any other condition on the source's rows. With one, everything is read live. */
  where?: SQL;
}

type Query = TotalsQuery<string, string, string>;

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
  const coverage = await coverageOf(log);
  const [stored, live] = await Promise.all([
    readStored(store(), coverage, summary, query),
    readLive(log, coverage, summary, query),
  ]);
  const rows = stored ? [...stored, ...live] : await readWhileIndexing(log, summary, query);
  return mergeTotals(rows, summary, query.by ?? [], query.measures) as Totals<By, Chosen>[];
}

/** The summaries changed under the first attempt, so this one reads them and their coverage in one snapshot. */
async function readWhileIndexing(log: Log, summary: Summary, query: Query): Promise<TotalsRow[]> {
  const { coverage, stored } = await store().transaction(
    async (tx) => {
      const coverage = await readCoverage(tx, log);
      return { coverage, stored: await readStored(tx, coverage, summary, query) };
    },
    { isolationLevel: "repeatable read" },
  );
  return [...(stored ?? []), ...(await readLive(log, coverage, summary, query))];
}

function plan(coverage: Coverage, { range, buckets, where }: Query): ReadingPlan {
  return planReading(coverage, range, where ? "clock" : (buckets?.unit ?? "month"), settings().STORMLOG_TIME_ZONE);
}

/** Null if the summaries are no longer as the coverage describes them. */
async function readStored(
  db: Executor,
  coverage: Coverage,
  summary: Summary,
  query: Query,
): Promise<TotalsRow[] | null> {
  if (!coverage.index) return [];
  const { months, days, stored } = plan(coverage, query);
  const columns: Record<string, SQLWrapper> = getTableColumns(summary.table);
  const periods = or(
    months.length > 0 ? sql`(block is null and day in ${months})` : undefined,
    ...days.map(([from, to]) => sql`(block is not null and day >= ${from} and day < ${to})`),
    stored && !stored.from && !stored.to ? sql`(block is not null and day is null)` : undefined,
  );
  const edges = innerEdges(query).map((edge) => dayOf(edge, settings().STORMLOG_TIME_ZONE));
  const totals = aggregate(query, {
    from: sql`${summary.table}`,
    where: and(sql`log_id = ${coverage.index.id}`, periods ?? sql`false`, query.only?.(columns)),
    bucket: sql`width_bucket(day, ${arrayOf(edges, "integer")})`,
    dimension: (name) => sql`${columns[name]}`,
    measure: (name) => sql`${sql.raw(summary.measures[name]?.merge ?? "")}(${columns[name]})`,
  });
  // The join gives at least one row for as long as the revision stands.
  const rows = await db.execute<TotalsRow>(sql`
    select totals.* from ${indexedLogs} left join (${totals}) as totals on true
    where ${indexedLogs.id} = ${coverage.index.id} and ${indexedLogs.revision} = ${coverage.index.revision}`);
  return rows.length > 0 ? rows.filter((row) => row.present) : null;
}

async function readLive(log: Log, coverage: Coverage, summary: Summary, query: Query): Promise<TotalsRow[]> {
  const { stored, edges } = plan(coverage, query);
  const spans = mergeSpans([...coverage.gaps, ...edges]);
  const inStoredTime = stored && inRange(jobs.at, stored);
  const notStored = inStoredTime ? or(inSpans(jobs.id, coverage.gaps), not(inStoredTime)) : undefined;
  const instants = innerEdges(query).map((edge) => edge.toISOString());
  return log.db.execute<TotalsRow>(
    aggregate(query, {
      from: summary.rows(log, spans),
      where: and(
        inSpans(jobs.id, spans),
        inRange(jobs.at, query.range),
        notStored,
        query.only?.(summary.dimensions),
        query.where,
      ),
      bucket: sql`width_bucket(${jobs.at}, ${arrayOf(instants, "timestamptz")})`,
      dimension: (name) => sql`${summary.dimensions[name]}`,
      measure: (name) => sql`${summary.measures[name]?.live}`,
    }),
  );
}

/** As a subquery, so that the text is parsed once and not for every row. */
function arrayOf(values: (number | string)[], type: "integer" | "timestamptz"): SQL {
  return sql`(select ${`{${values}}`}::text::${sql.raw(type)}[])`;
}

function innerEdges({ buckets }: Query): Date[] {
  return buckets?.periods.slice(1).map(({ from }) => from) ?? [];
}

interface Rows {
  from: SQL;
  where: SQL | undefined;
  bucket: SQL;
  dimension(name: string): SQL;
  measure(name: string): SQL;
}

function aggregate({ buckets, by = [], measures }: Query, rows: Rows): SQL {
  const groups = [
    sql`${buckets ? rows.bucket : sql`null::integer`} as bucket`,
    ...by.map((name) => sql`${rows.dimension(name)} as ${sql.identifier(name)}`),
  ];
  const values = measures.map((name) => sql`(${rows.measure(name)})::float8 as ${sql.identifier(name)}`);
  return sql`select ${sql.join([...groups, ...values], sql`, `)}, true as present
    from ${rows.from} where ${rows.where} group by ${sql.raw(groups.map((_, index) => index + 1).join(", "))}`;
}
