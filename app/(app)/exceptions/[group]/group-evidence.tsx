import type { ReactNode } from "react";
import { ExceptionTraceback } from "@/app/(app)/exceptions/exception-traceback";
import { GroupSuspects, GroupTrend } from "@/components/exceptions/group-trend";
import { GroupingReasons } from "@/components/exceptions/grouping-reasons";
import { ShareLists } from "@/components/exceptions/share-list";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import type { FoundException } from "@/db/queries/exceptions/find-exception";
import type { Group } from "@/db/queries/exceptions/find-group";
import type { GroupChanges } from "@/db/queries/exceptions/group-changes";
import { fingerprint } from "@/lib/exceptions/fingerprint";

type Props = { group: Group; changes: GroupChanges; latest: FoundException | null; tracebackUrl?: string };

export function GroupEvidence({ group, changes, latest, tracebackUrl }: Props): ReactNode {
  return (
    <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="flex min-w-0 flex-col gap-4">
        <GroupTrend group={group} changes={changes} />
        {latest && (
          <ExceptionTraceback
            exception={latest}
            title="Latest occurrence"
            description={<Time value={latest.at} show="both" />}
            url={tracebackUrl}
          />
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        <GroupSuspects group={group} changes={changes} />
        <Card title="Affected">
          <ShareLists shares={group.shares} total={group.count} />
        </Card>
        {latest?.diagnosis && (
          <Card title="Why these are grouped">
            <GroupingReasons reasons={fingerprint(latest.diagnosis).reasons} />
          </Card>
        )}
      </div>
    </div>
  );
}
