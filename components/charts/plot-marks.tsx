import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { usePlotArea, useXAxisScale, useYAxisScale, ZIndexLayer } from "recharts";
import { canFollow } from "@/components/ui/link";
import { useView } from "@/components/ui/view-context";
import { formatInstant } from "@/lib/time/format-time";
import { type Chart, type ChartMarker, seriesColor } from "./chart-data";
import { type PlotPoint, standsAlone } from "./plot-model";

const ABOVE_THE_CURSOR = 1150;
/** Markers closer than this many pixels are drawn as one. */
const MARKER_SPACING = 8;

/** Dots for outliers, and for values that no line reaches. */
export function Dots({ chart, points }: { chart: Chart; points: PlotPoint[] }): ReactNode {
  const xOf = useXAxisScale();
  const yOf = useYAxisScale();
  const dots = chart.series.map((series, seriesIndex) =>
    points.map((point, index) => {
      const value = point.values[series.key];
      const isOutlier = seriesIndex === 0 && Boolean(point.outlier);
      const isAlone = chart.kind !== "bar" && standsAlone(points, index, series.key);
      if (value == null || !(isOutlier || isAlone)) return null;
      return (
        <circle
          key={`${series.key} ${point.time} ${point.href}`}
          cx={xOf?.(point.x)}
          cy={yOf?.(value)}
          r={isOutlier ? 4 : 2}
          fill={isOutlier ? "var(--color-mark-danger)" : seriesColor(series, seriesIndex)}
          stroke={isOutlier ? "var(--color-surface)" : undefined}
        />
      );
    }),
  );
  return <ZIndexLayer zIndex={ABOVE_THE_CURSOR}>{dots}</ZIndexLayer>;
}

export function Markers({ markers }: { markers: ChartMarker[] }): ReactNode {
  const { timeZone, visitor } = useView();
  const router = useRouter();
  const xOf = useXAxisScale();
  const area = usePlotArea();
  if (!xOf || !area) return null;

  const clusters = new Map<number, ChartMarker[]>();
  for (const marker of markers) {
    const x = xOf(marker.time);
    if (x === undefined || x < area.x || x > area.x + area.width) continue;
    const slot = Math.round(x / MARKER_SPACING);
    clusters.set(slot, [...(clusters.get(slot) ?? []), marker]);
  }

  const drawn = [...clusters].map(([slot, cluster]) => {
    const href = cluster[0]?.href;
    return (
      <g key={slot} transform={`translate(${xOf(cluster[0]?.time)} ${area.y})`} color="var(--color-muted)">
        <line y2={area.height} stroke="currentColor" strokeOpacity={0.45} strokeDasharray="2 3" />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the table behind the chart has these links for the keyboard. */}
        <path
          d="M0-8 4-4 0 0-4-4z"
          fill="currentColor"
          stroke="transparent"
          strokeWidth={8}
          cursor={href && "pointer"}
          onClick={() => href && canFollow(href, visitor) && router.push(href)}
          onMouseDown={(event) => event.stopPropagation()}
        >
          <title>{cluster.map(({ time, label }) => `${formatInstant(time, timeZone)}: ${label}`).join("\n")}</title>
        </path>
      </g>
    );
  });
  return <ZIndexLayer zIndex={ABOVE_THE_CURSOR}>{drawn}</ZIndexLayer>;
}
