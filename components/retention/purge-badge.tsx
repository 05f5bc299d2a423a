import { Ban, CircleCheck, CircleX, Eye, LoaderCircle, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Purge } from "@/db/schema/retention";

const PURGE_LOOKS = {
  previewed: { label: "Preview", tone: "neutral", Icon: Eye },
  running: { label: "Running", tone: "info", Icon: LoaderCircle },
  done: { label: "Finished", tone: "ok", Icon: CircleCheck },
  cancelled: { label: "Cancelled", tone: "warn", Icon: Ban },
  failed: { label: "Failed", tone: "danger", Icon: CircleX },
} as const;

const UNDO_LOOKS = {
  running: { label: "Undoing", tone: "info", Icon: LoaderCircle },
  done: { label: "Undone", tone: "neutral", Icon: Undo2 },
  failed: { label: "Undo failed", tone: "danger", Icon: CircleX },
} as const;

export function PurgeBadge({ status, undoStatus }: Pick<Purge, "status" | "undoStatus">): ReactNode {
  const { label, tone, Icon } = undoStatus ? UNDO_LOOKS[undoStatus] : PURGE_LOOKS[status];
  return (
    <Badge tone={tone} icon={<Icon />}>
      {label}
    </Badge>
  );
}
