import type { ReactNode } from "react";
import { TimeSeriesChart } from "@/components/charts/time-series-chart";
import { Card } from "@/components/ui/card";
import { paths } from "@/lib/paths";
import type { Plan } from "@/lib/retention/purge";

const SERIES = [
  { key: "stays", label: "Stay", color: "var(--color-mark-neutral)" },
  { key: "goes", label: "Go", color: "var(--color-mark-danger)" },
];

export function PlanChart({ source, plan }: { source: string; plan: Plan }): ReactNode {
  if (plan.chart.length === 0) return null;
  const points = plan.chart.map(({ from, to, goes, stays }) => ({
    time: from,
    end: to,
    values: { goes, stays },
    href: paths.jobs({ source, from: new Date(from).toISOString(), to: new Date(to).toISOString() }),
  }));
  return (
    <Card title="What goes and what stays" description="As previewed, by when each job started.">
      <TimeSeriesChart label="Jobs" unit="count" kind="bar" series={SERIES} points={points} height={150} />
    </Card>
  );
}
