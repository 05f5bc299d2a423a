"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useView } from "@/components/ui/view-context";
import { timeTicks } from "./ticks";

/** A label this near an end would hang over it. */
const EDGE = 0.025;

type Props = { from: number; to: number; most?: number; className?: string };

/** Labels under a plot that is drawn without Recharts. A phone shows every third. */
export function TimeAxis({ from, to, most = 9, className }: Props): ReactNode {
  const { timeZone } = useView();
  const ticks = timeTicks(from, to, most, timeZone)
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
