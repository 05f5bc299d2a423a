import { median } from "@/lib/statistics";
import { MINUTE } from "@/lib/time/duration";
import { type Chart, type ChartPoint, withGaps } from "./chart-data";
import { valueTicks } from "./ticks";

/** A bucket is drawn at its middle. */
export type PlotPoint = ChartPoint & { x: number };

type PlotModel = {
  points: PlotPoint[];
  domain: [from: number, to: number];
  /** As a percentage of the x axis. */
  barSize: string;
  ticks: number[];
};

const BAR_FILL = 0.78;
const WIDEST_BAR_PERCENT = 6;

function heightsOf({ kind, series }: Chart, point: ChartPoint): number[] {
  const values = series.map(({ key }) => point.values[key] ?? 0);
  const drawn = kind === "bar" ? [values.reduce((sum, value) => sum + value, 0)] : values;
  return [...drawn, ...(point.band ?? [])].filter(Number.isFinite);
}

/** The first and last buckets are cut to the range. A bar gets a whole one's room, or it would cover its neighbour. */
function roomOf({ time, end = time }: ChartPoint, index: number, least: number): [from: number, to: number] {
  return index === 0 ? [Math.min(time, end - least), end] : [time, Math.max(end, time + least)];
}

export function plotModel(chart: Chart): PlotModel {
  const bucketWidth = median(chart.points.flatMap(({ time, end }) => (end === undefined ? [] : end - time)));
  const leastRoom = chart.kind === "bar" ? (bucketWidth ?? 0) : 0;
  const points = withGaps(chart.points).map((point, index) => {
    const [left, right] = roomOf(point, index, leastRoom);
    return { ...point, left, right, x: (left + right) / 2 };
  });
  const starts = points.map((point) => point.left);
  const ends = points.map((point) => point.right);
  const from = Math.min(...starts, chart.range?.from ?? Number.POSITIVE_INFINITY);
  const to = Math.max(...ends, chart.range?.to ?? Number.NEGATIVE_INFINITY);
  const domain: PlotModel["domain"] = from === to ? [from - MINUTE, to + MINUTE] : [from, to];

  const span = domain[1] - domain[0];
  const usualWidth = bucketWidth ?? span / 150;
  return {
    points,
    domain,
    barSize: `${Math.min(WIDEST_BAR_PERCENT, (usualWidth / span) * BAR_FILL * 100)}%`,
    ticks: valueTicks(
      points.flatMap((point) => heightsOf(chart, point)),
      chart.unit,
    ),
  };
}

/** A value with a gap on both sides makes no line, so it needs a dot. */
export function standsAlone(points: ChartPoint[], index: number, key: string): boolean {
  return points[index - 1]?.values[key] == null && points[index + 1]?.values[key] == null;
}
