"use client";

import type { ReactNode } from "react";
import { DAY } from "@/lib/time/duration";
import { formatRelative, type Instant, toMillis, wallClock } from "@/lib/time/format-time";
import { Missing } from "./figures";
import { useView } from "./view-context";

/** Within this span a date can't be mistaken for another year's. Beyond it, the year takes the place of "5 days ago". */
const YEAR_IS_OBVIOUS = 180 * DAY;

type Props = { value: Instant | null | undefined; show?: "exact" | "relative" | "both" };

export function Time({ value, show = "exact" }: Props): ReactNode {
  const { timeZone, now } = useView();
  const ms = toMillis(value ?? Number.NaN);
  if (!Number.isFinite(ms)) return <Missing />;

  const { day, year, second, zone } = wallClock(ms, timeZone);
  const full = `${day}, ${year}, ${second}`;
  const isRecent = Math.abs(now - ms) < YEAR_IS_OBVIOUS;
  const exact = isRecent ? `${day}, ${second}` : full;
  const relative = formatRelative(ms, now);
  return (
    <time dateTime={new Date(ms).toISOString()} title={`${full} ${zone} (${relative})`} className="figure">
      {show === "relative" ? relative : exact}
      {show === "both" && isRecent && <span className="text-muted">{` · ${relative}`}</span>}
    </time>
  );
}

export function ZoneNote(): ReactNode {
  return <p className="text-xs text-muted">Times are in {useView().timeZone}.</p>;
}
