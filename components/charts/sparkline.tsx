import type { ReactNode } from "react";

const WIDTH = 96;
const HEIGHT = 20;
const INSET = 1.5;

type Values = readonly (number | null)[];

function linePath(values: Values, heightOf: (value: number) => number): string {
  const step = (WIDTH - 2 * INSET) / Math.max(1, values.length - 1);
  const moves = values.map((value, index) => {
    if (value === null) return "";
    const point = `${(INSET + index * step).toFixed(1)} ${(HEIGHT - INSET - heightOf(value)).toFixed(1)}`;
    // A stroke of no length draws a dot, for a value between two gaps.
    return values[index - 1] == null ? `M${point}h0` : `L${point}`;
  });
  return moves.join("");
}

function barPath(values: Values, heightOf: (value: number) => number): string {
  const step = WIDTH / values.length;
  const bars = values.map((value, index) => {
    if (!value) return "";
    const height = Math.max(INSET, heightOf(value));
    return `M${(index * step).toFixed(1)} ${HEIGHT}v-${height.toFixed(1)}h${(step * 0.75).toFixed(1)}V${HEIGHT}z`;
  });
  return `M0 ${HEIGHT}v-.3h${WIDTH}v.3z${bars.join("")}`;
}

type Props = { values: Values; label: string; kind?: "line" | "bar"; color?: string };

/** A trend from zero, oldest first. Null is a gap. */
export function Sparkline({ values, label, kind = "line", color = "var(--color-series-1)" }: Props): ReactNode {
  const max = Math.max(...values.map((value) => value ?? 0), Number.MIN_VALUE);
  const heightOf = (value: number): number => (Math.max(0, value) / max) * (HEIGHT - 2 * INSET);
  return (
    <svg role="img" aria-label={label} width={WIDTH} height={HEIGHT} className="inline-block shrink-0 align-top">
      {kind === "bar" ? (
        <path d={barPath(values, heightOf)} fill={color} fillOpacity={0.65} />
      ) : (
        <path
          d={linePath(values, heightOf)}
          fill="none"
          stroke={color}
          strokeWidth={1.5}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      )}
    </svg>
  );
}
