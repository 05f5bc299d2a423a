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

/** `word` is the system's own name for the status, shown when it differs from ours. */
export function StatusBadge({ status, word }: { status: JobStatus; word?: string | null }): ReactNode {
  const { label, icon: Icon, tone } = STATUS_LOOKS[status];
  return (
    <span className="status">
      <Icon size={14} className={TONE_TEXT[tone]} />
      {label}
      {word && word.toLowerCase() !== label.toLowerCase() && (
        <span title={word} className="truncate text-xs text-muted">
          {word}
        </span>
      )}
    </span>
  );
}
