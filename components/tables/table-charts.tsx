"use client";

import type { ReactNode } from "react";
import type { ChartMarker, ChartPoint } from "@/components/charts/chart-data";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import type { TablePoint } from "@/db/queries/tables/copy-points";
import type { TableSeries } from "@/db/queries/tables/table-series";
import { plural } from "@/lib/format";
import { paths } from "@/lib/paths";
import { describeOutlier, TABLE_CHARTS, type TableChartSpec } from "./table-chart-specs";

const HEIGHT = 160;
const WIDE = "min-w-0 grow basis-full md:basis-2/5";
const NARROW = "min-w-0 grow basis-full md:basis-2/5 xl:basis-3/10";
const FAILURES = [{ key: "jobs", label: "Jobs with an exception here", color: "var(--color-mark-danger)" }];

type Props = { source: string; series: TableSeries; markers: ChartMarker[] };

function toChartPoint(point: TablePoint, { series, judged }: TableChartSpec, source: string): ChartPoint {
  return {
    time: point.at.getTime(),
    end: point.until?.getTime(),
    values: Object.fromEntries(series.map(({ key, value }) => [key, value(point)])),
    band: judged && point.usual[judged]?.band,
    outlier: judged && describeOutlier(point, judged),
    href: point.job === null ? undefined : paths.job(source, point.job),
  };
}

/** The charts are built here in the browser, so that the series is sent once and not once for each. */
export function TableCharts({ source, series: { points, failures, from, to }, markers }: Props): ReactNode {
  const shared = { markers, range: { from: from.getTime(), to: to.getTime() }, height: HEIGHT };
  const reported = TABLE_CHARTS.map((spec) => ({
    ...spec,
    series: spec.series.filter(({ value }) =>
      points.some((point) => (spec.optional ? value(point) : value(point) !== null)),
    ),
  }));
  const absent = reported.filter(({ series }) => series.length === 0).map(({ title }) => title);

  const charts = reported
    .filter(({ series }) => series.length > 0)
    .map((spec) => {
      const chartPoints = points.map((point) => toChartPoint(point, spec, source));
      const outliers = chartPoints.filter(({ outlier }) => outlier).length;
      return (
        <Card
          key={spec.title}
          title={spec.title}
          actions={outliers > 0 && <Badge tone="danger">{plural(outliers, "outlier")}</Badge>}
          className={spec.leads ? WIDE : NARROW}
        >
          <TimeSeriesChart {...shared} label={spec.label} unit={spec.unit} series={spec.series} points={chartPoints} />
        </Card>
      );
    });
  const failurePoints = failures.map(({ from, to, jobs }) => ({
    time: from.getTime(),
    end: to.getTime(),
    values: { jobs },
  }));

  return (
    <>
      <div className="flex flex-wrap gap-4 empty:hidden">
        {charts}
        {failures.length > 0 && (
          <Card title="Failures" className={NARROW}>
            <TimeSeriesChart
              {...shared}
              label="Jobs with an exception here"
              unit="count"
              kind="bar"
              series={FAILURES}
              points={failurePoints}
            />
          </Card>
        )}
      </div>
      {points.length > 0 && absent.length > 0 && (
        <p className="text-xs text-muted">Nothing to chart in this range: {absent.join(" · ")}</p>
      )}
    </>
  );
}
