import { clsx } from "clsx";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { useView } from "@/components/ui/view-context";
import { formatCount } from "@/lib/format";
import { BucketBars } from "./bucket-bars";
import { type Chart, type ChartPoint, describeWhen } from "./chart-data";
import { PointTooltip } from "./point-tooltip";
import { roundUp } from "./ticks";
import { TimeAxis } from "./time-axis";
import { usePointSelection } from "./use-point-selection";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function totalOf(point: ChartPoint): number {
  return Object.values(point.values).reduce<number>((sum, value) => sum + (value ?? 0), 0);
}

/** An even number a little above the tallest bar, so that the middle of the axis is whole. */
function axisTop(points: ChartPoint[]): number {
  const max = Math.max(1, ...points.map(totalOf));
  const step = 2 * Math.max(1, roundUp(max / 20));
  return Math.ceil(max / step) * step;
}

export function BucketPlot({ chart }: { chart: Chart }): ReactNode {
  const { points } = chart;
  const { timeZone } = useView();
  const { drag, begin, extend, finish, cancel, choose } = usePointSelection(points);
  const [active, setActive] = useState<number | null>(null);
  const top = axisTop(points);
  const lastIndex = points.length - 1;
  const clamp = (index: number): number => Math.max(0, Math.min(lastIndex, index));
  const percent = (buckets: number): string => `${(buckets / points.length) * 100}%`;

  function indexAt({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return clamp(Math.floor(((clientX - left) / width) * points.length));
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = ARROW_STEPS[key];
    if (step) setActive(active === null ? lastIndex : clamp(active + step));
    if (key === "Enter" && active !== null) choose({ start: active, end: active });
    if (key === "Escape") setActive(null);
  }

  const activePoint = active === null ? undefined : points[active];
  const spoken = activePoint ?? points[lastIndex];
  const lit = drag ?? (active === null ? null : { start: active, end: active });
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2 text-[11px] text-muted">
      <div aria-hidden className="numeric -mt-1 -mb-2 flex min-w-9 flex-col justify-between leading-4">
        <span>{formatCount(top)}</span>
        <span>{formatCount(top / 2)}</span>
        <span>0</span>
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Period. Arrow keys move, and Enter lists its jobs."
        aria-valuemin={0}
        aria-valuemax={lastIndex}
        aria-valuenow={active ?? lastIndex}
        aria-valuetext={spoken && `${describeWhen(spoken, timeZone)}: ${totalOf(spoken)}`}
        className="relative mt-1 h-20 cursor-crosshair touch-pan-y border-y border-b-line-strong select-none"
        onKeyDown={onKeyDown}
        onBlur={() => setActive(null)}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          begin(indexAt(event));
        }}
        onPointerMove={(event) => {
          setActive(indexAt(event));
          extend(indexAt(event));
        }}
        onPointerUp={finish}
        onPointerCancel={cancel}
        onPointerLeave={() => setActive(null)}
      >
        <div className="absolute inset-x-0 top-1/2 border-t" />
        <BucketBars chart={chart} top={top} />
        {lit && (
          <div
            className="absolute inset-y-0 bg-accent/15"
            style={{ left: percent(Math.min(lit.start, lit.end)), width: percent(Math.abs(lit.end - lit.start) + 1) }}
          />
        )}
        {active !== null && activePoint && (
          <div
            className={clsx(
              "pointer-events-none absolute top-0 z-20 px-2 text-ink",
              active > lastIndex / 2 && "-translate-x-full",
            )}
            style={{ left: percent(active > lastIndex / 2 ? active : active + 1) }}
          >
            <PointTooltip chart={chart} point={activePoint} />
          </div>
        )}
      </div>
      <TimeAxis from={points[0]?.time ?? 0} to={points[lastIndex]?.end ?? 0} className="col-start-2" />
    </div>
  );
}
