import type { ReactNode } from "react";
import { NoExceptions } from "@/app/(app)/exceptions/exceptions-frame";
import { ExceptionFilterBar } from "@/components/exceptions/exception-filter-bar";
import { ExceptionTable } from "@/components/exceptions/exception-table";
import { GroupStatusBadge } from "@/components/exceptions/group-status-badge";
import { GroupTally } from "@/components/exceptions/group-trend";
import { KnownFaultCard } from "@/components/exceptions/known-fault-card";
import { type TriageActions, TriageControls } from "@/components/exceptions/triage-controls";
import { TriageNotices } from "@/components/exceptions/triage-notices";
import { ExportLink } from "@/components/filters/export-link";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import type { ExceptionFilters } from "@/db/queries/exceptions/exception-filters";
import { findException } from "@/db/queries/exceptions/find-exception";
import { findGroup } from "@/db/queries/exceptions/find-group";
import { readGroupChanges } from "@/db/queries/exceptions/group-changes";
import { readTriage } from "@/db/queries/exceptions/group-histories";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";
import { listSources } from "@/db/queries/sources";
import type { Reader } from "@/lib/access";
import { paths } from "@/lib/paths";
import { isProblem } from "@/lib/problem";
import { GroupEvidence } from "./group-evidence";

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
    const [latest, triage, sources, changes] = await Promise.all([
      group.latest && findException(reader, group.latest).catch(nullIfGone),
      isMember ? readTriage(id) : null,
      listSources(reader),
      isMember ? readGroupChanges(reader, group) : { markers: [], suspects: [] },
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
          <GroupEvidence
            group={group}
            changes={changes}
            latest={latest}
            tracebackUrl={latest ? tracebackUrl?.(latest) : undefined}
          />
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
