import { Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { type Chart, seriesColor } from "./chart-data";
import { ChartTable } from "./chart-table";
import { Swatch } from "./point-tooltip";

export const BAND_COLOR = "color-mix(in srgb, var(--color-series-1) 16%, transparent)";

function Key({ mark, children }: { mark: ReactNode; children: string }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      {mark}
      {children}
    </span>
  );
}

/** The y axis's name and the legend above a plot, and its figures as a table on request. */
export function ChartFrame({ chart, children }: { chart: Chart; children: ReactNode }): ReactNode {
  const [showsTable, setShowsTable] = useState(false);
  const { label, series, points, markers = [] } = chart;
  const legend = series.length === 1 && series[0]?.label === label ? [] : series;
  return (
    <figure aria-label={label} className="min-w-0">
      <figcaption className="mb-1 flex flex-wrap items-center gap-x-3.5 text-xs text-muted">
        <span className="mr-auto font-medium">{label}</span>
        {legend.map((one, index) => (
          <Key key={one.key} mark={<Swatch color={seriesColor(one, index)} />}>
            {one.label}
          </Key>
        ))}
        {points.some((point) => point.band) && <Key mark={<Swatch color={BAND_COLOR} />}>Usual range</Key>}
        {points.some((point) => point.outlier) && (
          <Key mark={<span className="size-2 rounded-full bg-mark-danger" />}>Outlier</Key>
        )}
        {markers.length > 0 && <Key mark={<span className="size-1.5 rotate-45 bg-muted" />}>Change</Key>}
        <Button
          variant="ghost"
          size="sm"
          className="-mx-2"
          aria-label={`${label} as a table`}
          title="Show the figures"
          aria-expanded={showsTable}
          onClick={() => setShowsTable(!showsTable)}
        >
          <Table2 size={14} />
        </Button>
      </figcaption>
      {children}
      {showsTable && <ChartTable chart={chart} />}
    </figure>
  );
}
