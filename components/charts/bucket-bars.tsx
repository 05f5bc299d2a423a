import type { ReactNode } from "react";
import { type Chart, seriesColor } from "./chart-data";

const HEIGHT = 100;
/** One failure among thousands of good jobs must still be seen. */
const LEAST_HEIGHT = 3;
const GAP = 0.1;

/** Stacked bars as one path a series, stretched to fill their box. */
export function BucketBars({ chart, top }: { chart: Chart; top: number }): ReactNode {
  const outlines = chart.series.map(() => "");
  chart.points.forEach((point, index) => {
    let base = HEIGHT;
    chart.series.forEach(({ key }, seriesIndex) => {
      const value = point.values[key];
      if (!value) return;
      const height = Math.max(LEAST_HEIGHT, (value / top) * HEIGHT);
      outlines[seriesIndex] +=
        `M${index + GAP} ${base.toFixed(1)}v-${height.toFixed(1)}h${1 - 2 * GAP}v${height.toFixed(1)}z`;
      base -= height;
    });
  });
  return (
    <svg
      viewBox={`0 0 ${chart.points.length} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      className="absolute inset-0 size-full overflow-visible"
    >
      {chart.series.map((series, index) => (
        <path key={series.key} d={outlines[index]} fill={seriesColor(series, index)} />
      ))}
    </svg>
  );
}
