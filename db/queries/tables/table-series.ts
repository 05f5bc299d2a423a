import type { Log } from "@/db/log/log";
import { bucketsOver, withoutLongSilence } from "@/db/summaries/bounds";
import { FAILURE_SUMMARY, TABLE_SUMMARY } from "@/db/summaries/summary";
import { readTotals } from "@/db/summaries/totals";
import { BASELINE } from "@/lib/outliers/assess";
import type { Buckets, Period } from "@/lib/time/buckets";
import { EARLIEST, type TimeRange } from "@/lib/time/time-range";
import { readCopyPoints, type TablePoint, withUsual } from "./copy-points";
import { spanOf, tableBuckets } from "./table-buckets";
import { FIGURE_MEASURES, figuresOf, toSample } from "./table-figures";
import { named, type TableItem } from "./table-items";

/** A week of half-hourly jobs is still drawn copy by copy. */
const MOST_COPIES = 350;
const PERIODS = { most: 200, liveDays: 21 };

export interface TableSeries extends Period {
  /** Oldest first. A period in which the table was quiet has no point. */
  points: TablePoint[];
  /** The periods with jobs whose exceptions name the table. */
  failures: (Period & { jobs: number })[];
}

export async function readTableSeries(log: Log, table: TableItem, range: TimeRange): Promise<TableSeries> {
  const buckets = await bucketsFor(log, table, range);
  const [points, failures] = await Promise.all([
    readPoints(log, table, range, buckets),
    table.failures > 0 ? readFailures(log, table.name, range, buckets) : [],
  ]);
  return { ...spanOf(buckets), points, failures };
}

export async function readTablePoints(log: Log, table: TableItem, range: TimeRange): Promise<TablePoint[]> {
  return readPoints(log, table, range, await bucketsFor(log, table, range));
}

/** A table's history over a range: copy by copy while there are few, else summed by period. */
function readPoints(log: Log, { name, runs }: TableItem, range: TimeRange, buckets: Buckets): Promise<TablePoint[]> {
  return runs <= MOST_COPIES ? readCopyPoints(log, name, range) : readPeriodPoints(log, name, range, buckets);
}

async function bucketsFor(log: Log, table: TableItem, range: TimeRange): Promise<Buckets> {
  const jobTimes = range.from ? [] : await readTimes(log, table, range);
  return tableBuckets(withoutLongSilence(range, jobTimes), jobTimes, PERIODS);
}

/** When the first and the last job ran that copied the table or failed on it. */
async function readTimes(log: Log, { name }: TableItem, range: TimeRange): Promise<number[]> {
  const query = { range, measures: ["firstAt", "lastAt"] as const, only: named([name]) };
  const extents = await Promise.all([readTotals(log, TABLE_SUMMARY, query), readTotals(log, FAILURE_SUMMARY, query)]);
  return extents.flat().flatMap(({ firstAt, lastAt }) => [firstAt ?? [], lastAt ?? []].flat());
}

async function readPeriodPoints(log: Log, name: string, range: TimeRange, buckets: Buckets): Promise<TablePoint[]> {
  const before = range.from && bucketsBefore(buckets);
  const [points, earlier] = await Promise.all([
    readPeriods(log, name, range, buckets),
    before ? readPeriods(log, name, spanOf(before), before) : [],
  ]);
  return withUsual(
    points,
    earlier.map((point) => toSample(point, point.at.getTime())),
  );
}

/** Periods of the same length, enough of them to judge the first of the range by. */
function bucketsBefore(buckets: Buckets): Buckets {
  const { from, to } = spanOf(buckets);
  const step = (to.getTime() - from.getTime()) / buckets.periods.length;
  const count = Math.min(Math.max(BASELINE.span / step, BASELINE.least), BASELINE.most);
  const start = new Date(Math.max(from.getTime() - count * step, EARLIEST));
  return bucketsOver({ from: start, to: from }, [], Math.ceil(count) + 1);
}

async function readPeriods(
  log: Log,
  name: string,
  range: TimeRange,
  buckets: Buckets,
): Promise<Omit<TablePoint, "usual">[]> {
  const rows = await readTotals(log, TABLE_SUMMARY, { range, buckets, measures: FIGURE_MEASURES, only: named([name]) });
  return byPeriod(rows, buckets).map(([{ from, to }, row]) => ({ at: from, until: to, job: null, ...figuresOf(row) }));
}

async function readFailures(
  log: Log,
  name: string,
  range: TimeRange,
  buckets: Buckets,
): Promise<TableSeries["failures"]> {
  const rows = await readTotals(log, FAILURE_SUMMARY, { range, buckets, measures: ["failures"], only: named([name]) });
  return byPeriod(rows, buckets).map(([period, { failures }]) => ({ ...period, jobs: failures ?? 0 }));
}

function byPeriod<Row extends { bucket: number | null }>(rows: Row[], { periods }: Buckets): [Period, Row][] {
  const byBucket = new Map(rows.map((row) => [row.bucket, row]));
  return periods.flatMap((period, index): [Period, Row][] => {
    const row = byBucket.get(index);
    return row ? [[period, row]] : [];
  });
}
