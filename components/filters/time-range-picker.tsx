"use client";

import { CalendarRange } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "@/components/ui/view-context";
import { formatPeriod, wallClock } from "@/lib/time/format-time";
import { parseInstant } from "@/lib/time/time-range";
import { Choice } from "./choice";
import { CustomRange } from "./custom-range";
import { FilterMenu } from "./filter-menu";
import { useUrlParams } from "./use-url-params";

const ALL_TIME = "all";

const PRESETS = new Map([
  ["now-1h", "Last hour"],
  ["now-24h", "Last 24 hours"],
  ["now-7d", "Last 7 days"],
  ["now-30d", "Last 30 days"],
  ["now-90d", "Last 90 days"],
  ["now-1y", "Last year"],
  [ALL_TIME, "All time"],
]);

function describe(start: Date | null, end: Date | null, timeZone: string): string {
  if (start && end) return formatPeriod(start, end, timeZone);
  const side = start ?? end;
  if (!side) return "Time range";
  const { day, year, minute } = wallClock(side, timeZone);
  return `${start ? "Since" : "Before"} ${day}, ${year}, ${minute}`;
}

/** `defaultFrom` is the range that the page shows when the URL names none; all time if left out. */
export function TimeRangePicker({ defaultFrom = ALL_TIME }: { defaultFrom?: string }): ReactNode {
  const url = useUrlParams();
  const { params, setParams, pending } = url;
  const { timeZone, now } = useView();
  const to = params.get("to") || null;
  const from = params.get("from") || (to ? ALL_TIME : defaultFrom);
  const start = parseInstant(from, new Date(now));
  const end = to ? parseInstant(to, new Date(now)) : null;
  const preset = to === null ? PRESETS.get(from) : undefined;

  const label = (
    <>
      <CalendarRange size={14} className="text-muted" />
      <span className="truncate">{preset ?? describe(start, end, timeZone)}</span>
    </>
  );
  return (
    <FilterMenu label={label} pending={pending}>
      {[...PRESETS].map(([value, name]) => (
        <Choice key={value} current={name === preset} url={url} changes={{ from: value, to: null }}>
          {name}
        </Choice>
      ))}
      <CustomRange
        start={start}
        end={end}
        onApply={(range) => setParams({ from: range.from ?? ALL_TIME, to: range.to })}
      />
    </FilterMenu>
  );
}
