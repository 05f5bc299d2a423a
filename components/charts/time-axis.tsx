"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useView } from "@/components/ui/view-context";
import { timeTicks } from "./ticks";

const TICKS = 9;
/** A label this near an end would hang over it. */
const EDGE = 0.025;

/** Labels under a plot that is drawn without Recharts. A phone shows every third. */
export function TimeAxis({ from, to, className }: { from: number; to: number; className?: string }): ReactNode {
  const { timeZone } = useView();
  const ticks = timeTicks(from, to, TICKS, timeZone)
    .map((tick) => ({ ...tick, share: (tick.time - from) / (to - from) }))
    .filter(({ share }) => share >= EDGE && share <= 1 - EDGE);
  return (
    <div aria-hidden className={clsx("relative h-5 text-[11px] text-muted", className)}>
      {ticks.map(({ time, label, share }, index) => (
        <span
          key={time}
          className={clsx("absolute top-1 -translate-x-1/2 whitespace-nowrap", index % 3 !== 1 && "max-sm:hidden")}
          style={{ left: `${(share * 100).toFixed(2)}%` }}
        >
          {label}
        </span>
      ))}
    </div>
  );
}
