"use client";

// A client component for the size of the payload: the runs are far smaller than their markup.
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import { formatDuration } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";

export type StripRun = { status: JobStatus; label: string; href: string; durationMs?: number | null };

const LEAST_PERCENT = 30;

/** Recent runs, oldest first: the colour is the status, and the height the duration. */
export function RunStrip({ runs }: { runs: StripRun[] }): ReactNode {
  const longest = Math.max(1, ...runs.map((run) => run.durationMs ?? 0));
  return (
    <span className="inline-flex h-5 align-top">
      {runs.map(({ status, label, href, durationMs }) => {
        const look = STATUS_LOOKS[status];
        const title = `${label}: ${look.label}${durationMs == null ? "" : `, ${formatDuration(durationMs)}`}`;
        const height = Math.round(LEAST_PERCENT + ((durationMs ?? longest) / longest) * (100 - LEAST_PERCENT));
        return (
          // Dozens of tab stops in a row would bury the page; the job list offers the same links.
          <Link key={href} href={href} title={title} tabIndex={-1} className="run">
            <span style={{ height: `${height}%`, background: look.color }} />
          </Link>
        );
      })}
    </span>
  );
}
