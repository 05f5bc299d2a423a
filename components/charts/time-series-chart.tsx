"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { Chart } from "./chart-data";
import { ChartFrame } from "./chart-frame";

// Recharts is as large as the rest of a page and draws nothing on the server, so it arrives after the page.
const TimeSeriesPlot = dynamic(async () => (await import("./time-series-plot")).TimeSeriesPlot, { ssr: false });

type Props = Chart & {
  height?: number;
  /** Why there is nothing to draw, where a wider range would not help. */
  whyEmpty?: string;
};

export function TimeSeriesChart({ height = 200, whyEmpty, ...chart }: Props): ReactNode {
  const hasFigures = chart.points.some((point) => chart.series.some(({ key }) => point.values[key] != null));
  return (
    <ChartFrame chart={chart}>
      <div style={{ height }} className="select-none">
        {hasFigures ? (
          <TimeSeriesPlot chart={chart} />
        ) : (
          <p className="grid h-full place-items-center rounded-md border border-dashed px-6 text-center text-muted">
            {whyEmpty ?? "No figures in this range. Try a wider one."}
          </p>
        )}
      </div>
    </ChartFrame>
  );
}
