import type { ReactNode } from "react";
import { ExceptionTraceback } from "@/app/(app)/exceptions/exception-traceback";
import { NoExceptions } from "@/app/(app)/exceptions/exceptions-frame";
import { ExceptionFilterBar } from "@/components/exceptions/exception-filter-bar";
import { ExceptionTable } from "@/components/exceptions/exception-table";
import { GroupStatusBadge } from "@/components/exceptions/group-status-badge";
import { GroupTally, GroupTrend } from "@/components/exceptions/group-trend";
import { GroupingReasons } from "@/components/exceptions/grouping-reasons";
import { KnownFaultCard } from "@/components/exceptions/known-fault-card";
import { ShareLists } from "@/components/exceptions/share-list";
import { type TriageActions, TriageControls } from "@/components/exceptions/triage-controls";
import { TriageNotices } from "@/components/exceptions/triage-notices";
import { ExportLink } from "@/components/filters/export-link";
import { Card } from "@/components/ui/card";
import { guardPage } from "@/components/ui/guard-page";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { Time } from "@/components/ui/time";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import type { ExceptionFilters } from "@/db/queries/exceptions/exception-filters";
import { findException } from "@/db/queries/exceptions/find-exception";
import { findGroup } from "@/db/queries/exceptions/find-group";
import { readTriage } from "@/db/queries/exceptions/group-histories";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";
import { listSources } from "@/db/queries/sources";
import type { Reader } from "@/lib/access";
import { fingerprint } from "@/lib/exceptions/fingerprint";
import { paths } from "@/lib/paths";
import { isProblem } from "@/lib/problem";

const PAGE_SIZE = 20;

type Props = {
  reader: Reader;
  id: string;
  filters: ExceptionFilters;
  triageActions?: TriageActions;
  /** Where this reader can fetch a whole traceback. */
  tracebackUrl?: typeof paths.traceback;
};

/** The newest occurrence may have been deleted a moment ago. The rest of the page stands without it. */
function nullIfGone(error: unknown): null {
  if (isProblem(error) && error.kind === "not-found") return null;
  throw error;
}

export function GroupView({ reader, id, filters, triageActions, tracebackUrl }: Props): Promise<ReactNode> {
  return guardPage("Exception group", async () => {
    const isMember = reader.kind === "member";
    const group = await findGroup(reader, id, filters);
    const [latest, triage, sources] = await Promise.all([
      group.latest && findException(reader, group.latest).catch(nullIfGone),
      isMember ? readTriage(id) : null,
      listSources(reader),
    ]);
    const { status } = group;
    const occurrences = async (): Promise<ReactNode> => {
      const page = await listExceptions(reader, { ...filters, group: id, limit: PAGE_SIZE });
      return <ExceptionTable page={page} scope="group" empty={<NoExceptions filters={filters} />} />;
    };

    return (
      <Page
        title={group.title}
        badge={status && <GroupStatusBadge status={status} />}
        conclusion={<GroupTally group={group} />}
        breadcrumb={[{ label: "Exceptions", href: paths.exceptions() }]}
        actions={
          triageActions &&
          status && <TriageControls group={id} status={status} note={triage?.note ?? null} actions={triageActions} />
        }
      >
        <UnavailableSources sources={group.unavailable} />
        {status && triage && <TriageNotices status={status} triage={triage} />}
        <KnownFaultCard fault={latest?.knownFault} />
        {isMember && <ExceptionFilterBar sources={sources.map(({ name }) => name)} shares={group.shares} />}
        {group.count > 0 && (
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
            <div className="flex min-w-0 flex-col gap-4">
              <GroupTrend group={group} />
              {latest && (
                <ExceptionTraceback
                  exception={latest}
                  title="Latest occurrence"
                  description={
                    <Link href={paths.exception(latest)} className="link">
                      <Time value={latest.at} />
                    </Link>
                  }
                  url={tracebackUrl?.(latest)}
                />
              )}
            </div>
            <div className="flex min-w-0 flex-col gap-4">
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
        )}
        <Panel
          id="occurrences"
          title="Occurrences"
          flush
          actions={<ExportLink href={`/api/v1/exceptions?format=csv&group=${id}`} />}
        >
          {occurrences}
        </Panel>
      </Page>
    );
  });
}
