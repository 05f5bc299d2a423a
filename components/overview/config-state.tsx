import {
  AlarmClockOff,
  Archive,
  CircleCheck,
  CirclePause,
  CircleX,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { ConfigState } from "@/lib/attention/config-health";

const LOOKS: Record<ConfigState, { label: string; icon: LucideIcon; tone: Tone }> = {
  overdue: { label: "Overdue", icon: AlarmClockOff, tone: "danger" },
  failing: { label: "Failing", icon: CircleX, tone: "danger" },
  running: { label: "Running", icon: LoaderCircle, tone: "info" },
  ok: { label: "On time", icon: CircleCheck, tone: "ok" },
  learning: { label: "Learning", icon: Hourglass, tone: "neutral" },
  paused: { label: "Paused", icon: CirclePause, tone: "neutral" },
  retired: { label: "Retired", icon: Archive, tone: "neutral" },
};

export function ConfigStateBadge({ state }: { state: ConfigState }): ReactNode {
  const { label, icon: Icon, tone } = LOOKS[state];
  return (
    <Badge tone={tone} icon={<Icon />}>
      {label}
    </Badge>
  );
}
