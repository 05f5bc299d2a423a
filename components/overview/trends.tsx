import type { ReactNode } from "react";
import type { ChartMarker, ChartUnit } from "@/components/charts/chart-data";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { Card } from "@/components/ui/card";
import { Count, Duration } from "@/components/ui/figures";
import { Stat, Stats } from "@/components/ui/stat";
import type { Figures, Trend } from "@/db/queries/overview/trend";
import { secondsToMs } from "@/lib/format";
import { inSentence } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import type { Vocabulary } from "@/lib/systems/collected-systems";

const CHART_HEIGHT = 170;

type TrendChart = { title: string; unit: ChartUnit; color?: string; read: (figures: Figures) => number | null };

const COMMON_CHARTS: TrendChart[] = [
  { title: "Average duration", unit: "duration", read: ({ averageSeconds }) => secondsToMs(averageSeconds) },
  { title: "Exceptions", unit: "count", color: "var(--color-mark-warn)", read: ({ exceptionCount }) => exceptionCount },
];

/** The filters that links from here carry along. */
type Scope = { source?: string[]; from?: string; to?: string };

type Props = Trend & { words: Vocabulary; scope: Scope; markers: ChartMarker[] };

/** Pega, for one, logs only a run's end. */
function whyEmpty(unit: ChartUnit, { job }: Vocabulary): string {
  const jobs = `${inSentence(job)}s`;
  return unit === "duration"
    ? `None of these ${jobs} logged both a start and an end, so they have no duration.`
    : `None of these ${jobs} logged this figure.`;
}

export function Trends({ totals, trend, words, scope, markers }: Props): ReactNode {
  // The common word is short, to head a column.
  const copiedTitle = words.copied === "Copied" ? "Records copied" : words.copied;
  const charts: TrendChart[] = copiedTitle
    ? [{ title: copiedTitle, unit: "count", read: ({ copied }) => copied }, ...COMMON_CHARTS]
    : COMMON_CHARTS;
  const { failed = 0, interrupted = 0 } = totals.byStatus;
  return (
    <div className="flex flex-col gap-4">
      <Stats>
        <Stat label={`${words.job}s`} href={paths.jobs(scope)}>
          <Count value={totals.jobs} />
        </Stat>
        <Stat label="With exceptions" href={paths.jobs({ ...scope, status: "exceptions" })}>
          <Count value={totals.byStatus.exceptions ?? 0} />
        </Stat>
        <Stat label="Failed or interrupted" href={paths.jobs({ ...scope, status: ["failed", "interrupted"] })}>
          <Count value={failed + interrupted} />
        </Stat>
        {copiedTitle && (
          <Stat label={copiedTitle}>
            <Count value={totals.copied} />
          </Stat>
        )}
        <Stat label="Average duration">
          <Duration ms={secondsToMs(totals.averageSeconds)} />
        </Stat>
      </Stats>
      <div className="grid gap-4 lg:auto-cols-fr lg:grid-flow-col">
        {charts.map(({ title, unit, color, read }) => (
          <Card key={title} className="min-w-0">
            <TimeSeriesChart
              label={title}
              unit={unit}
              kind={unit === "duration" ? "line" : "bar"}
              height={CHART_HEIGHT}
              whyEmpty={totals.jobs > 0 ? whyEmpty(unit, words) : undefined}
              markers={unit === "duration" ? markers : undefined}
              series={[{ key: "value", label: title, color }]}
              points={trend.map((bucket) => ({
                time: bucket.from.getTime(),
                end: bucket.to.getTime(),
                values: { value: read(bucket) },
              }))}
            />
          </Card>
        ))}
      </div>
    </div>
  );
}
