import type { ReactNode } from "react";
import { type Figure, formatBytes, formatCount, formatDuration, formatExact, isFigure, MISSING } from "@/lib/format";
import { SECOND } from "@/lib/time/duration";

export function Missing(): ReactNode {
  return <span className="text-muted">{MISSING}</span>;
}

/** A figure as it is shown, and in full. */
export type Rounded = { text: string; exact: string };

export function roundCount(value: number): Rounded {
  return { text: formatCount(value), exact: formatExact(value) };
}

export function roundBytes(value: number): Rounded {
  return { text: formatBytes(value), exact: `${formatExact(value)} bytes` };
}

export function roundDuration(ms: number): Rounded {
  return { text: formatDuration(ms), exact: `${formatExact(ms / SECOND)} s` };
}

function showFigure(value: Figure, round: (value: number) => Rounded): ReactNode {
  if (!isFigure(value)) return <Missing />;
  const { text, exact } = round(value);
  return (
    <span className="figure" title={exact === text ? undefined : exact}>
      {text}
    </span>
  );
}

export function Count({ value }: { value: Figure }): ReactNode {
  return showFigure(value, roundCount);
}

export function Bytes({ value }: { value: Figure }): ReactNode {
  return showFigure(value, roundBytes);
}

export function Duration({ ms }: { ms: Figure }): ReactNode {
  return showFigure(ms, roundDuration);
}
