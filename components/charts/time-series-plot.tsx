import { type ReactNode, useMemo } from "react";
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  type MouseHandlerDataParam,
  ReferenceArea,
  Tooltip,
  useChartWidth,
  XAxis,
  YAxis,
} from "recharts";
import { useView } from "@/components/ui/view-context";
import { type Chart, type ChartSeries, seriesColor, UNIT_FORMATS } from "./chart-data";
import { BAND_COLOR } from "./chart-frame";
import { Dots, Markers } from "./plot-marks";
import { type PlotPoint, plotModel } from "./plot-model";
import { PointTooltip } from "./point-tooltip";
import { timeTicks } from "./ticks";
import { usePointSelection } from "./use-point-selection";

const PIXELS_A_TICK = 72;
const MARGIN = { top: 10, right: 8, bottom: 0, left: 0 };
const AXIS = { tickLine: false, tick: { fill: "var(--color-muted)", fontSize: 11 } };

function TimeAxis({ domain }: { domain: [number, number] }): ReactNode {
  const { timeZone } = useView();
  const count = Math.max(3, Math.floor((useChartWidth() ?? 0) / PIXELS_A_TICK));
  const axis = useMemo(() => {
    const labels = new Map(timeTicks(...domain, count, timeZone).map(({ time, label }) => [time, label]));
    return { ticks: [...labels.keys()], tickFormatter: (time: number) => labels.get(time) ?? "" };
  }, [domain, count, timeZone]);
  return (
    <XAxis
      {...AXIS}
      {...axis}
      dataKey="x"
      type="number"
      domain={domain}
      allowDataOverflow
      height={22}
      stroke="var(--color-line-strong)"
    />
  );
}

function SeriesShape({ series, color, kind }: { series: ChartSeries; color: string; kind: Chart["kind"] }): ReactNode {
  const { key, label } = series;
  const dataKey = useMemo(() => (point: PlotPoint) => point.values[key] ?? null, [key]);
  const shared = { dataKey, name: label, isAnimationActive: false };
  if (kind === "bar") return <Bar {...shared} stackId="all" fill={color} />;
  return <Line {...shared} stroke={color} strokeWidth={1.5} dot={false} activeDot={{ r: 3.5, strokeWidth: 0 }} />;
}

function indexOf({ activeTooltipIndex }: MouseHandlerDataParam): number {
  return Number(activeTooltipIndex ?? -1);
}

export function TimeSeriesPlot({ chart }: { chart: Chart }): ReactNode {
  const { points, domain, barSize, ticks } = useMemo(() => plotModel(chart), [chart]);
  const { drag, begin, extend, finish, cancel } = usePointSelection(points);

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      aria-label={chart.label}
      data={points}
      margin={MARGIN}
      barSize={barSize}
      className="**:cursor-crosshair [&_:focus:not(:focus-visible)]:outline-none"
      onMouseDown={(state) => begin(indexOf(state))}
      onMouseMove={(state) => indexOf(state) >= 0 && extend(indexOf(state))}
      onMouseUp={finish}
      onMouseLeave={cancel}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <TimeAxis domain={domain} />
      <YAxis
        {...AXIS}
        axisLine={false}
        width="auto"
        ticks={ticks}
        domain={[ticks[0] ?? 0, ticks.at(-1) ?? 1]}
        tickFormatter={(value) => UNIT_FORMATS[chart.unit].short(value).replaceAll(" ", "\u00a0")}
      />
      {points.some((point) => point.band) && (
        <Area
          dataKey="band"
          stroke="none"
          fill={BAND_COLOR}
          fillOpacity={1}
          activeDot={false}
          isAnimationActive={false}
        />
      )}
      {chart.series.map((series, index) => (
        <SeriesShape key={series.key} series={series} color={seriesColor(series, index)} kind={chart.kind} />
      ))}
      <Dots chart={chart} points={points} />
      <Markers markers={chart.markers ?? []} />
      {drag && drag.start !== drag.end && (
        <ReferenceArea
          x1={points[drag.start]?.x}
          x2={points[drag.end]?.x}
          fill="var(--color-accent)"
          fillOpacity={0.15}
        />
      )}
      <Tooltip
        isAnimationActive={false}
        filterNull={false}
        cursor={{ stroke: "var(--color-line-strong)" }}
        wrapperStyle={{ zIndex: 10 }}
        content={({ active, activeIndex }) => {
          const point = points[Number(activeIndex ?? -1)];
          return active && point ? <PointTooltip chart={chart} point={point} /> : null;
        }}
      />
    </ComposedChart>
  );
}
