import { isOneOf } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { type IdSpan, mergeSpans } from "@/lib/jobs/id-spans";
import { settings } from "@/lib/settings";
import { type Buckets, makeBuckets } from "@/lib/time/buckets";
import { DAY, HOUR } from "@/lib/time/duration";
import { ALL_TIME, EARLIEST, LATEST, type TimeRange } from "@/lib/time/time-range";
import { coverageOf } from "./coverage";
import { spansDuring } from "./reading-plan";
import { JOB_SUMMARY, TABLE_SUMMARY } from "./summary";
import { readTotals, type Totals } from "./totals";

const LONG_SILENCE = 7 * DAY;

/** Spans that hold every job of the range, and some others. The source has no index on time, so filter by both. */
export async function spansOfRange(log: Log, range: TimeRange): Promise<IdSpan[]> {
  const coverage = await coverageOf(log);
  return mergeSpans([...coverage.gaps, ...spansDuring(coverage, [range])]);
}

/** The ids between the first and the last job of each group of totals. */
export function spansOf(groups: Totals<never, "firstJobId" | "lastJobId">[]): IdSpan[] {
  return groups.map(({ firstJobId, lastJobId }) => ({ fromId: Number(firstJobId), toId: Number(lastJobId) }));
}

/** From the first copy to the last, so that a rare table, or one that is no longer copied, needs no scan. */
export async function spansOfTables(log: Log, names: string[], range: TimeRange): Promise<IdSpan[]> {
  const measures = ["firstJobId", "lastJobId"] as const;
  return spansOf(await readTotals(log, TABLE_SUMMARY, { range, measures, only: ({ name }) => isOneOf(name, names) }));
}

/** The times of a log's first and last jobs, in milliseconds. Empty when no job has one. */
export async function readExtent(log: Log): Promise<number[]> {
  const [extent] = await readTotals(log, JOB_SUMMARY, { range: ALL_TIME, measures: ["firstAt", "lastAt"] });
  return [extent?.firstAt, extent?.lastAt].filter((time) => typeof time === "number");
}

/** "All time" for a chart. Where jobs stopped long ago it ends soon after the last, or they would shrink to a sliver. */
export function withoutLongSilence(range: TimeRange, jobTimes: number[]): TimeRange {
  if (range.from || range.to || jobTimes.length === 0) return range;
  const [first, last] = [Math.min(...jobTimes), Math.max(...jobTimes)];
  const isLongAgo = last > EARLIEST && Date.now() - last > Math.max(last - first, LONG_SILENCE);
  return isLongAgo ? { from: null, to: new Date(last + HOUR) } : range;
}

/** Buckets in the reporting zone. An open side of the range ends at the given times of jobs, or at the present. */
export function bucketsOver(range: TimeRange, jobTimes: number[], most?: number): Buckets {
  const times = jobTimes.map((time) => Math.min(Math.max(Math.floor(time), EARLIEST), LATEST - 1));
  const to = range.to?.getTime() ?? Math.max(Date.now(), range.from?.getTime() ?? 0, ...times) + 1;
  const from = range.from?.getTime() ?? Math.min(to - DAY, ...times);
  return makeBuckets({ from: new Date(from), to: new Date(to) }, settings().STORMLOG_TIME_ZONE, most);
}
