import type { ReactNode } from "react";
import { useView } from "@/components/ui/view-context";
import { type Chart, type ChartPoint, describeWhen, seriesColor, UNIT_FORMATS } from "./chart-data";

const MAX_MARKERS = 4;

export function Swatch({ color }: { color: string }): ReactNode {
  return <span className="size-2 shrink-0 rounded-xs" style={{ background: color }} />;
}

export function PointTooltip({ chart, point }: { chart: Chart; point: ChartPoint }): ReactNode {
  const { timeZone } = useView();
  const { short, exact } = UNIT_FORMATS[chart.unit];
  const markers = (chart.markers ?? []).filter(
    ({ time }) => time >= point.time && time < (point.end ?? point.time + 1),
  );
  const labels = [...new Set(markers.map((marker) => marker.label))];
  return (
    <div className="w-max max-w-72 min-w-40 space-y-1 rounded-md border border-line-strong bg-surface px-2.5 py-2 text-xs shadow-floating">
      <p className="font-medium">{describeWhen(point, timeZone)}</p>
      {chart.series.map((series, index) => (
        <p key={series.key} className="flex items-center gap-1.5">
          <Swatch color={seriesColor(series, index)} />
          <span className="mr-auto pr-3 text-muted">{series.label}</span>
          <span className="tabular-nums">{exact(point.values[series.key])}</span>
        </p>
      ))}
      {point.band && (
        <p className="text-muted">
          Usually {short(point.band[0])} to {short(point.band[1])}
        </p>
      )}
      {point.outlier && <p className="text-danger">{point.outlier}</p>}
      {labels.slice(0, MAX_MARKERS).map((label) => (
        <p key={label} className="truncate text-muted">
          ◆ {label}
        </p>
      ))}
    </div>
  );
}
