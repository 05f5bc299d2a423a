import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import type { Triage } from "@/db/queries/exceptions/group-histories";
import type { GroupStatus } from "@/lib/exceptions/group-status";

const DECISIONS = {
  resolved: { tone: "ok", verb: "Resolved", outlook: "If it happens again, it is marked as regressed." },
  regressed: { tone: "danger", verb: "Resolved", outlook: "It has happened again since." },
  muted: { tone: "neutral", verb: "Muted", outlook: "It is still counted, but raises no alert." },
} as const;

export function TriageNotices({ status, triage }: { status: GroupStatus; triage: Triage }): ReactNode {
  const decision = status === "new" || status === "ongoing" ? null : DECISIONS[status];
  return (
    <>
      {decision && (
        <Notice tone={decision.tone}>
          {decision.verb} by {triage.decidedBy} <Time value={triage.decidedAt} show="relative" />. {decision.outlook}
        </Notice>
      )}
      {triage.note && (
        <Notice
          tone="neutral"
          title={
            <>
              Note by {triage.notedBy}, <Time value={triage.notedAt} show="relative" />
            </>
          }
        >
          <p className="whitespace-pre-wrap">{triage.note}</p>
        </Notice>
      )}
    </>
  );
}
