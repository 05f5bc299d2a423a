import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
  Unplug,
} from "lucide-react";
import type { ReactNode } from "react";
import type { JobStatus } from "@/lib/jobs/job-status";
import { TONE_TEXT, type Tone } from "./tone";

type StatusLook = { label: string; icon: LucideIcon; tone: Tone; color: string };

export const STATUS_LOOKS: Record<JobStatus, StatusLook> = {
  ok: { label: "OK", icon: CircleCheck, tone: "ok", color: "var(--color-mark-ok)" },
  exceptions: { label: "Exceptions", icon: TriangleAlert, tone: "warn", color: "var(--color-mark-warn)" },
  failed: { label: "Failed", icon: CircleX, tone: "danger", color: "var(--color-mark-danger)" },
  interrupted: { label: "Probably interrupted", icon: Unplug, tone: "danger", color: "var(--color-mark-interrupted)" },
  cancelled: { label: "Cancelled", icon: Ban, tone: "neutral", color: "var(--color-mark-neutral)" },
  running: { label: "Running", icon: LoaderCircle, tone: "info", color: "var(--color-mark-info)" },
  queued: { label: "Queued", icon: CircleDashed, tone: "neutral", color: "var(--color-line-strong)" },
};

/** Drawn once for a page, since a list shows the same few icons fifty times. */
export function StatusIcons(): ReactNode {
  return (
    <svg className="hidden" aria-hidden="true">
      {Object.entries(STATUS_LOOKS).map(([status, { icon: Icon }]) => (
        <Icon key={status} id={`status-${status}`} size="100%" className="size-full" />
      ))}
    </svg>
  );
}

/** `word` is the system's own name for the status, shown when it differs from ours. */
export function StatusBadge({ status, word }: { status: JobStatus; word?: string | null }): ReactNode {
  const { label, tone } = STATUS_LOOKS[status];
  return (
    <span className="status">
      <svg width={14} height={14} className={`shrink-0 ${TONE_TEXT[tone]}`} aria-hidden="true">
        <use href={`#status-${status}`} />
      </svg>
      {label}
      {word && word.toLowerCase() !== label.toLowerCase() && (
        <span title={word} className="truncate text-xs text-muted">
          {word}
        </span>
      )}
    </span>
  );
}
