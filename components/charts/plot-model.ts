import { MINUTE } from "@/lib/duration";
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

export function plotModel(chart: Chart): PlotModel {
  const points = withGaps(chart.points).map((point) => ({ ...point, x: (point.time + (point.end ?? point.time)) / 2 }));
  const starts = points.map((point) => point.time);
  const ends = points.map((point) => point.end ?? point.time);
  const from = Math.min(...starts, chart.range?.from ?? Number.POSITIVE_INFINITY);
  const to = Math.max(...ends, chart.range?.to ?? Number.NEGATIVE_INFINITY);
  const domain: PlotModel["domain"] = from === to ? [from - MINUTE, to + MINUTE] : [from, to];

  const span = domain[1] - domain[0];
  const widths = chart.points.map(({ time, end }) => (end === undefined ? span / 150 : end - time));
  const usualWidth = widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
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
