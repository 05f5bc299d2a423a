import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Verdict } from "@/lib/attention/verdict";

const ICONS = {
  ok: <CircleCheck size={18} className="text-ok" />,
  warning: <TriangleAlert size={18} className="text-warn" />,
  critical: <CircleAlert size={18} className="text-danger" />,
};

export function VerdictLine({ verdict }: { verdict: Verdict }): ReactNode {
  return (
    <p className="mt-1 flex items-start gap-2 text-base font-medium text-ink *:mt-0.5">
      {ICONS[verdict.level]}
      {verdict.text}
    </p>
  );
}
