import type { ReactNode } from "react";
import { type Figure, formatBytes, formatCount, formatDuration, formatExact, isFigure, MISSING } from "@/lib/format";
import { SECOND } from "@/lib/time/duration";

export function Missing(): ReactNode {
  return <span className="text-muted">{MISSING}</span>;
}

function Rounded({ text, exact }: { text: string; exact: string }): ReactNode {
  return (
    <span className="figure" title={exact === text ? undefined : exact}>
      {text}
    </span>
  );
}

export function Count({ value }: { value: Figure }): ReactNode {
  return isFigure(value) ? <Rounded text={formatCount(value)} exact={formatExact(value)} /> : <Missing />;
}

export function Bytes({ value }: { value: Figure }): ReactNode {
  return isFigure(value) ? <Rounded text={formatBytes(value)} exact={`${formatExact(value)} bytes`} /> : <Missing />;
}

export function Duration({ ms }: { ms: Figure }): ReactNode {
  return isFigure(ms) ? <Rounded text={formatDuration(ms)} exact={`${formatExact(ms / SECOND)} s`} /> : <Missing />;
}
