import { BellOff, CircleCheck, CircleDot, type LucideIcon, RotateCcw, Sparkle } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { GroupStatus } from "@/lib/exceptions/group-status";

export const GROUP_LOOKS: Record<GroupStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  regressed: { label: "Regressed", tone: "danger", icon: RotateCcw },
  new: { label: "New", tone: "warn", icon: Sparkle },
  ongoing: { label: "Open", tone: "neutral", icon: CircleDot },
  muted: { label: "Muted", tone: "neutral", icon: BellOff },
  resolved: { label: "Resolved", tone: "ok", icon: CircleCheck },
};

export function GroupStatusBadge({ status }: { status: GroupStatus }): ReactNode {
  const { label, tone, icon: Icon } = GROUP_LOOKS[status];
  return (
    <Badge tone={tone} icon={<Icon />}>
      {label}
    </Badge>
  );
}
