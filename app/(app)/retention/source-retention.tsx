import type { ReactNode } from "react";
import { ArchiveForm } from "@/components/retention/archive-form";
import { PinTable } from "@/components/retention/pin-table";
import { PolicyForm } from "@/components/retention/policy-form";
import { SchedulePanel } from "@/components/retention/schedule-panel";
import { TableSizes } from "@/components/retention/table-sizes";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Time } from "@/components/ui/time";
import { openLog } from "@/db/log/open-log";
import { openTarget } from "@/db/purge/open-target";
import { readTableSizes } from "@/db/purge/table-sizes";
import { listPins } from "@/db/queries/retention/pins";
import { findUnfinishedPurge } from "@/db/queries/retention/purges";
import { DEFAULT_ARCHIVE_DAYS, type RetentionPolicy } from "@/db/schema/retention";
import type { Source } from "@/db/schema/sources";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";
import { paths } from "@/lib/paths";
import { keepArchivesAction, policyAction, schedulePurgesAction, stopScheduleAction, unpinJobAction } from "./actions";

type Props = { admin: Member; source: Source; saved?: RetentionPolicy };

/** One source's tables, policy, schedule and pins. */
export async function SourceRetention({ admin, source, saved }: Props): Promise<ReactNode> {
  const unfinished = await findUnfinishedPurge(source.id);
  return (
    <>
      {unfinished && (
        <Notice
          title={`${unfinished.status === "running" ? "A purge" : "An undo"} of ${source.name} is under way`}
          action={
            <ButtonLink href={paths.purge(unfinished.id)} size="sm">
              Watch it
            </ButtonLink>
          }
        />
      )}
      {saved?.failure && (
        <Notice
          tone="danger"
          title={
            <>
              The scheduled purge failed <Time value={saved.failedAt} show="relative" />
            </>
          }
        >
          {saved.failure}
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Card title="Purge old logs" description="You see exactly what would go before anything is deleted.">
          <PolicyForm
            source={source.name}
            system={source.kind}
            policy={saved?.policy}
            isScheduled={Boolean(saved?.schedule)}
            action={policyAction}
          />
        </Card>
        <div className="grid grid-cols-1 grid-rows-[auto_1fr] gap-4">
          <Panel title="Log tables" flush height={280}>
            {async () => <TableSizes sizes={await readTableSizes(await openTarget(source, "read"))} />}
          </Panel>
          <SchedulePanel source={source.name} saved={saved} save={schedulePurgesAction} stop={stopScheduleAction} />
        </div>
        <Panel title="Pinned jobs" flush height={60}>
          {async () => {
            const pins = await listPins(store(), await openLog(admin, source));
            return <PinTable source={source.name} pins={pins} unpin={unpinJobAction} />;
          }}
        </Panel>
        <Card title="Archives" description="Every purged row is archived first, so that a purge can be undone.">
          <ArchiveForm
            source={source.name}
            days={saved?.archiveDays ?? DEFAULT_ARCHIVE_DAYS}
            action={keepArchivesAction}
          />
        </Card>
      </div>
    </>
  );
}
