import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { inRange, inSpans } from "@/db/conditions";
import { jobOrder } from "@/db/log/job-order";
import type { Log } from "@/db/log/log";
import { jobs, jobTables } from "@/db/log/shape";
import { spansOfRange } from "@/db/summaries/bounds";
import { type Assessment, assess, BASELINE } from "@/lib/outliers/assess";
import type { Sample } from "@/lib/outliers/sample";
import { DAY } from "@/lib/time/duration";
import type { TimeRange } from "@/lib/time/time-range";
import { type TableFigures, toSample } from "./table-figures";

/** A table that is copied too seldom to fill its baseline in this time has no usual range. */
const LONGEST_LOOK_BACK = 90 * DAY;

/** One copy of a table, with its job, or the copies of one period, with its end. */
export interface TablePoint extends TableFigures {
  at: Date;
  until: Date | null;
  job: string | null;
  usual: Assessment;
}

const judgedColumns = {
  at: jobs.at,
  read: jobTables.read,
  deleted: jobTables.deleted,
  averageSeconds: jobTables.seconds,
  perMinute: sql`coalesce(${jobTables.perMinute}, ${jobTables.read} * 60.0 / nullif(${jobTables.seconds}, 0))`.mapWith(
    Number,
  ),
};

const pointColumns = {
  ...judgedColumns,
  job: jobs.ref,
  copied: jobTables.copied,
  failed: jobTables.failed,
  skipped: jobTables.skipped,
  imagesRead: jobTables.imagesRead,
  imagesCopied: jobTables.imagesCopied,
  fieldHistory: jobTables.fieldHistory,
  snapshots: jobTables.snapshots,
  growth: sql`${jobTables.endSize}::float8 - ${jobTables.startSize}`.mapWith(Number),
  largestSize: jobTables.endSize,
  averageLagSeconds: jobTables.lagSeconds,
};

/** Every copy of a table in a range, oldest first, each compared with the copies before it. */
export async function readCopyPoints(log: Log, name: string, range: TimeRange): Promise<TablePoint[]> {
  const [rows, earlier] = await Promise.all([
    copiesIn(log, name, range).then((where) =>
      log.db
        .select(pointColumns)
        .from(log.jobs)
        .innerJoin(log.jobTables, eq(jobTables.jobId, jobs.id))
        .where(where)
        .orderBy(jobs.at),
    ),
    range.from ? readCopiesBefore(log, name, range.from) : [],
  ]);
  const points = rows.flatMap(({ at, ...row }) =>
    at ? { ...row, at, until: null, runs: 1, seconds: row.averageSeconds } : [],
  );
  return withUsual(points, earlier);
}

export function withUsual(points: Omit<TablePoint, "usual">[], earlier: Sample[]): TablePoint[] {
  const samples = points.map((point) => ({ ...toSample(point, point.at.getTime()), point }));
  return assess(samples, earlier).map(({ point, usual }) => ({ ...point, usual }));
}

async function readCopiesBefore(log: Log, name: string, to: Date): Promise<Sample[]> {
  const read = async (span: number, limit: number): Promise<Sample[]> => {
    const rows = await log.db
      .select(judgedColumns)
      .from(log.jobs)
      .innerJoin(log.jobTables, eq(jobTables.jobId, jobs.id))
      .where(await copiesIn(log, name, { from: new Date(to.getTime() - span), to }))
      .orderBy(desc(jobOrder(log)))
      .limit(limit);
    return rows.flatMap(({ at, ...row }) => (at ? toSample({ ...row, runs: 1 }, at.getTime()) : [])).reverse();
  };
  const recent = await read(BASELINE.span, BASELINE.most);
  return recent.length >= BASELINE.least ? recent : read(LONGEST_LOOK_BACK, BASELINE.least);
}

async function copiesIn(log: Log, name: string, range: TimeRange): Promise<SQL | undefined> {
  const spans = await spansOfRange(log, range);
  return and(
    eq(jobTables.name, name),
    inSpans(jobs.id, spans),
    inSpans(jobTables.jobId, spans),
    inRange(jobs.at, range),
  );
}
