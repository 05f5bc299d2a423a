"use client";

// A client component for the size of the payload: the lanes are far smaller than their markup.
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TimeAxis } from "@/components/charts/time-axis";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { formatDuration, formatExact, plural } from "@/lib/format";
import type { Lane, Timeline } from "@/lib/jobs/timeline";
import { paths } from "@/lib/paths";

const COLUMNS = "grid grid-cols-[min(30%,11rem)_1fr_4.5rem] items-center gap-x-3";

function barColor({ state, exceptions }: Lane): string {
  if (state === "unlogged") return "bg-mark-danger";
  if (exceptions > 0) return "bg-mark-warn";
  return state === "open" ? "bg-series-1/40" : "bg-series-1";
}

function outcome({ state, from, to }: Lane): string {
  return { done: formatDuration(to - from), open: "no end", unlogged: "not copied" }[state];
}

export function TableTimeline({ source, timeline }: { source: string; timeline: Timeline }): ReactNode {
  const { lanes, from, to, total } = timeline;
  const percent = (ms: number): string => `${((ms / (to - from)) * 100).toFixed(2)}%`;
  const description =
    total > lanes.length
      ? `${lanes.length} of ${formatExact(total)} tables: those with exceptions, then the longest.`
      : "Tables are copied side by side, so their times overlap.";
  return (
    <Card title="Timeline" description={description}>
      <ol aria-label="Timeline of the tables" className="text-xs">
        {lanes.map((lane) => (
          <li key={lane.key} className={`${COLUMNS} h-6 rounded hover:bg-subtle`}>
            <span className="flex min-w-0 items-center gap-1.5">
              <Link href={paths.table(source, lane.name)} title={lane.name} className="row-link truncate leading-6">
                {lane.name || "Unnamed"}
              </Link>
              {lane.exceptions > 0 && (
                <TriangleAlert
                  size={12}
                  role="img"
                  aria-label={plural(lane.exceptions, "exception")}
                  className="text-warn"
                />
              )}
            </span>
            <span className="flex h-full items-center border-x">
              <span
                className={`h-2.5 min-w-[3px] shrink-0 rounded-xs ${barColor(lane)}`}
                style={{ marginLeft: percent(lane.from - from), width: percent(lane.to - lane.from) }}
              />
            </span>
            <span className="numeric whitespace-nowrap text-muted">{outcome(lane)}</span>
          </li>
        ))}
      </ol>
      <div className={COLUMNS}>
        <TimeAxis from={from} to={to} most={6} className="col-start-2 border-t" />
      </div>
    </Card>
  );
}
