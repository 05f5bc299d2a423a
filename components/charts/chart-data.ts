import { type Figure, formatBytes, formatCount, formatDuration, formatExact, formatPercent } from "@/lib/format";
import { formatInstant, formatPeriod } from "@/lib/time/format-time";

export type ChartUnit = "count" | "duration" | "bytes" | "percent";

export type ChartSeries = { key: string; label: string; color?: string };

export type ChartPoint = {
  time: number;
  /** For a bucket, the first instant after it. */
  end?: number;
  /** By series key. Null is a gap. */
  values: Record<string, number | null>;
  /** The usual range. */
  band?: [low: number, high: number] | null;
  /** Why the first series' value stands out. */
  outlier?: string | null;
  /** Where a click leads. Without it a click narrows the page to the bucket. */
  href?: string;
};

export type ChartMarker = { time: number; label: string; href?: string };

export type Chart = {
  /** What the y axis measures. */
  label: string;
  unit: ChartUnit;
  /** Bars are stacked. */
  kind?: "line" | "bar";
  series: ChartSeries[];
  /** Oldest first. */
  points: ChartPoint[];
  markers?: ChartMarker[];
  /** The span of the x axis, where it is wider than the points. */
  range?: { from: number; to: number };
};

type Format = (value: Figure) => string;

export const UNIT_FORMATS: Record<ChartUnit, { short: Format; exact: Format }> = {
  count: { short: formatCount, exact: (value) => formatExact(value == null ? null : Math.round(value * 100) / 100) },
  duration: { short: formatDuration, exact: formatDuration },
  bytes: { short: formatBytes, exact: formatBytes },
  percent: { short: formatPercent, exact: formatPercent },
};

const SERIES_COLORS = 5;

export function seriesColor(series: ChartSeries, index: number): string {
  return series.color ?? `var(--color-series-${(index % SERIES_COLORS) + 1})`;
}

export function describeWhen({ time, end }: ChartPoint, timeZone: string): string {
  return end === undefined ? formatInstant(time, timeZone) : formatPeriod(time, end, timeZone);
}

/** Adds an empty point wherever buckets are missing, so that no line is drawn across time that has no data. */
export function withGaps(points: ChartPoint[]): ChartPoint[] {
  return points.flatMap((point, index) => {
    const next = points[index + 1];
    if (!next || point.end === undefined || next.time <= point.end) return [point];
    return [point, { time: point.end, end: next.time, values: {} }];
  });
}

/** The URL's range for the points between two, in either order. */
export function rangeOf(one: ChartPoint, other: ChartPoint): { from: string; to: string } {
  const [first, last] = one.time <= other.time ? [one, other] : [other, one];
  return { from: new Date(first.time).toISOString(), to: new Date(last.end ?? last.time + 1).toISOString() };
}
