import type { ReactNode } from "react";
import { ExceptionFilterBar } from "@/components/exceptions/exception-filter-bar";
import { CARRIED, NARROWING } from "@/components/exceptions/narrowing";
import { ExportLink } from "@/components/filters/export-link";
import { LiveRefresh } from "@/components/filters/live-refresh";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { listSources } from "@/db/queries/sources";
import type { Member } from "@/lib/access";
import type { SearchParams } from "@/lib/input";
import { paths } from "@/lib/paths";
import { carriedParams } from "@/lib/search-params";

type Props = {
  viewer: Member;
  searchParams: SearchParams;
  conclusion: ReactNode;
  list: "exception-groups" | "exceptions";
  /** Filters that only this list has. */
  filters?: ReactNode;
  children: ReactNode;
};

/** What the list of groups and the list of occurrences have in common. */
export async function ExceptionsFrame({
  viewer,
  searchParams,
  conclusion,
  list,
  filters,
  children,
}: Props): Promise<ReactNode> {
  const sources = await listSources(viewer);
  const carried = carriedParams(searchParams, CARRIED);
  const showsGroups = list === "exception-groups";
  const tabs = [
    { label: "Groups", href: paths.exceptions(carried), current: showsGroups },
    { label: "Occurrences", href: paths.occurrences(carried), current: !showsGroups },
  ];
  return (
    <Page
      title="Exceptions"
      conclusion={conclusion}
      actions={
        <>
          <LiveRefresh />
          <ExportLink href={`/api/v1/${list}?format=csv`} />
        </>
      }
    >
      <Tabs label="Exceptions" tabs={tabs} />
      <ExceptionFilterBar sources={sources.map(({ name }) => name)}>{filters}</ExceptionFilterBar>
      {children}
    </Page>
  );
}

export function NoExceptions({ filters }: { filters: object }): ReactNode {
  if ([...NARROWING, "status", "group"].some((name) => name in filters)) {
    return <EmptyState title="No exceptions match">Clear a filter, or widen the time range.</EmptyState>;
  }
  return <EmptyState title="No exceptions">Nothing has gone wrong in the logs that Stormlog can see.</EmptyState>;
}
