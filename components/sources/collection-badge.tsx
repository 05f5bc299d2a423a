import { CircleAlert, CircleCheck, Clock, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { CollectionStatus } from "@/lib/sources/source-item";

const LOOKS = {
  collecting: { tone: "info", icon: <RefreshCw />, children: "Collecting" },
  failing: { tone: "danger", icon: <CircleAlert />, children: "Failing" },
  working: { tone: "ok", icon: <CircleCheck />, children: "Working" },
  waiting: { tone: "neutral", icon: <Clock />, children: "About to start" },
} as const;

export function CollectionBadge({ status }: { status: CollectionStatus }): ReactNode {
  if (status.isCollecting) return <Badge {...LOOKS.collecting} />;
  if (status.error) return <Badge {...LOOKS.failing} title={status.error} />;
  return <Badge {...(status.succeededAt ? LOOKS.working : LOOKS.waiting)} />;
}
