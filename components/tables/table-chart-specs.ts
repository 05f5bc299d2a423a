import type { Chart } from "@/components/charts/chart-data";
import type { TablePoint } from "@/db/queries/tables/copy-points";
import type { TableFigures } from "@/db/queries/tables/table-figures";
import { formatCount, secondsToMs } from "@/lib/format";

type Judged = keyof TablePoint["usual"];

export interface TableChartSpec extends Pick<Chart, "label" | "unit" | "kind"> {
  title: string;
  series: { key: string; label: string; value: (point: TablePoint) => number | null }[];
  /** Whose usual range and outliers the chart shows. They belong to its first series. */
  judged?: Judged;
  /** Most tables have none of this, so the chart is left out when it would be flat at zero. */
  optional?: boolean;
  /** Drawn wider than the rest. */
  leads?: boolean;
}

function figure(key: keyof TableFigures, label: string): TableChartSpec["series"][number] {
  return { key, label, value: (point) => point[key] };
}

export const TABLE_CHARTS: TableChartSpec[] = [
  {
    title: "Records per minute",
    label: "Rate",
    unit: "count",
    series: [figure("perMinute", "Rate")],
    judged: "rate",
    leads: true,
  },
  {
    title: "Records read, copied and skipped",
    label: "Records",
    unit: "count",
    series: [
      figure("read", "Read"),
      figure("copied", "Copied"),
      figure("skipped", "Skipped"),
      figure("failed", "Failed"),
    ],
    judged: "read",
    leads: true,
  },
  {
    title: "Duration",
    label: "Time per job",
    unit: "duration",
    series: [{ key: "duration", label: "Duration", value: (point) => secondsToMs(point.averageSeconds) }],
  },
  {
    title: "Records deleted",
    label: "Records",
    unit: "count",
    series: [figure("deleted", "Deleted")],
    judged: "deleted",
  },
  { title: "Size", label: "Size", unit: "bytes", series: [figure("largestSize", "Size")] },
  {
    title: "Data lag",
    label: "Behind Salesforce",
    unit: "duration",
    series: [{ key: "lag", label: "Data lag", value: (point) => secondsToMs(point.averageLagSeconds) }],
  },
  {
    title: "Images",
    label: "Images",
    unit: "count",
    series: [figure("imagesRead", "Read"), figure("imagesCopied", "Copied")],
    optional: true,
  },
  { title: "Snapshots", label: "Snapshots", unit: "count", series: [figure("snapshots", "Snapshots")], optional: true },
  {
    title: "Field history",
    label: "Changes",
    unit: "count",
    series: [figure("fieldHistory", "Changes")],
    optional: true,
  },
];

export function describeOutlier(point: TablePoint, judged: Judged): string | null {
  const outlier = point.usual[judged]?.outlier;
  if (!outlier) return null;
  const times = outlier.factor === null ? "Far" : `${formatCount(outlier.factor)} times`;
  if (judged === "rate") return `${times} slower than usual for this many records`;
  return `${times} ${outlier.direction === "high" ? "more" : "fewer"} than usual`;
}
