import {
  CircleCheck,
  CircleX,
  Flag,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Play,
  Plus,
  SkipForward,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { EventItem } from "@/db/queries/events/event-item";

type Look = { label: string; icon: LucideIcon; tone: Tone };

const OTHER: Look = { label: "Other", icon: MessageSquare, tone: "neutral" };

export const EVENT_LOOKS: Record<string, Look> = {
  start: { label: "Start", icon: Play, tone: "info" },
  add: { label: "Add", icon: Plus, tone: "neutral" },
  skip: { label: "Skip", icon: SkipForward, tone: "warn" },
  error: { label: "Error", icon: CircleX, tone: "danger" },
  end: { label: "Completion", icon: Flag, tone: "ok" },
  failure: { label: "Failure", icon: CircleX, tone: "danger" },
  sample: { label: "Sampled cases", icon: ListChecks, tone: "neutral" },
  completion: { label: "File archived", icon: CircleCheck, tone: "ok" },
  message: { ...OTHER, label: "Message" },
};

/** An operation that didn't succeed looks like an error, whatever it is called. */
export function EventKind({ event }: { event: Pick<EventItem, "category" | "success"> }): ReactNode {
  const { label, icon: Icon, tone } = EVENT_LOOKS[event.category ?? ""] ?? OTHER;
  const failedUnexpectedly = event.success === false && tone !== "danger";
  return failedUnexpectedly ? (
    <Badge tone="danger" icon={<CircleX />}>
      {label} failed
    </Badge>
  ) : (
    <Badge tone={tone} icon={<Icon />}>
      {label}
    </Badge>
  );
}
