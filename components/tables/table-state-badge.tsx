import { CircleCheck, CircleHelp, CircleX, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import { formatCount } from "@/lib/format";
import type { TableState } from "@/lib/tables/table-state";

export const STATE_LOOKS: Record<TableState, { label: string; tone: Tone; icon: LucideIcon; meaning: string }> = {
  failing: {
    label: "Failing",
    tone: "danger",
    icon: CircleX,
    meaning: "An exception names it in its config's latest job",
  },
  unconfirmed: {
    label: "Unconfirmed",
    tone: "warn",
    icon: CircleHelp,
    meaning: "No good copy since it last failed, or none at all",
  },
  copied: { label: "Copied", tone: "ok", icon: CircleCheck, meaning: "Its last good copy is newer than any failure" },
};

export function TableStateBadge({ state, streak = 0 }: { state: TableState; streak?: number }): ReactNode {
  const { label, tone, icon: Icon, meaning } = STATE_LOOKS[state];
  return (
    <Badge tone={tone} icon={<Icon />} title={meaning}>
      {state === "failing" && streak > 1 ? `${label} ×${formatCount(streak)}` : label}
    </Badge>
  );
}
