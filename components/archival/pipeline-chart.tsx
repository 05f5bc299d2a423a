import type { ReactNode } from "react";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { EmptyState } from "@/components/ui/empty-state";
import type { PipelinePeriod } from "@/db/queries/archival/pipeline-history";
import { stagesOf } from "./stages";

export function PipelineChart({ periods }: { periods: PipelinePeriod[] }): ReactNode {
  const known = periods.flatMap(({ counts }) => (counts ? [counts] : []));
  if (known.length === 0)
    return <EmptyState title="pr_metadata wasn't counted in this range">Widen the time range.</EmptyState>;

  const stages = stagesOf(known);
  const points = periods.map(({ from, to, counts }) => ({
    time: from.getTime(),
    end: to.getTime(),
    values: Object.fromEntries(stages.map(({ key }) => [key, counts && (counts[key] ?? 0)])),
  }));
  return <TimeSeriesChart label="Records" unit="count" kind="bar" series={stages} points={points} height={260} />;
}
