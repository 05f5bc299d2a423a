"use client";

import type { ReactNode } from "react";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import { JOB_STATUSES, type JobStatus } from "@/lib/jobs/job-status";
import type { Instant } from "@/lib/time/format-time";
import { toMillis } from "@/lib/time/format-time";
import { BucketPlot } from "./bucket-plot";
import type { Chart } from "./chart-data";
import { ChartFrame } from "./chart-frame";

/** Buckets follow one another with none left out. */
export type StatusBucket = { from: Instant; to: Instant; counts: Partial<Record<JobStatus, number>> };

/** Drawn without Recharts, so that the job list stays light and its chart comes with the HTML. */
export function StatusHistogram({ buckets, label = "Jobs" }: { buckets: StatusBucket[]; label?: string }): ReactNode {
  const statuses = JOB_STATUSES.filter((status) => buckets.some((bucket) => bucket.counts[status]));
  const chart: Chart = {
    label,
    unit: "count",
    series: statuses.map((key) => ({ key, label: STATUS_LOOKS[key].label, color: STATUS_LOOKS[key].color })),
    points: buckets.map(({ from, to, counts }) => ({
      time: toMillis(from),
      end: toMillis(to),
      values: Object.fromEntries(statuses.map((status) => [status, counts[status] ?? 0])),
    })),
  };
  return (
    <ChartFrame chart={chart}>
      <BucketPlot chart={chart} />
    </ChartFrame>
  );
}
