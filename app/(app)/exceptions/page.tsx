import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { GROUP_LOOKS } from "@/components/exceptions/group-status-badge";
import { GroupTable } from "@/components/exceptions/group-table";
import { FacetFilter } from "@/components/filters/facet-filter";
import { guardPage } from "@/components/ui/guard-page";
import { Panel } from "@/components/ui/panel";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import { groupFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { type GroupList, listGroups } from "@/db/queries/exceptions/list-groups";
import { GROUP_STATUSES } from "@/lib/exceptions/group-status";
import { formatExact, plural } from "@/lib/format";
import { fieldsOf, parseInput } from "@/lib/input";
import { ExceptionsFrame, NoExceptions } from "./exceptions-frame";

export const metadata = { title: "Exceptions" };

function tally({ exceptionCount, groupCount, statusCounts }: GroupList): string {
  const rising = (["regressed", "new"] as const)
    .filter((status) => statusCounts[status] > 0)
    .map((status) => `${formatExact(statusCounts[status])} ${status}`);
  const verdict =
    rising.length > 0 ? `Groups that need attention: ${rising.join(", ")}.` : "No group is new or regressed.";
  return `${plural(exceptionCount, "exception")} in ${plural(groupCount, "group")}. ${verdict}`;
}

export default function ExceptionGroupsPage(props: PageProps<"/exceptions">): Promise<ReactNode> {
  return guardPage("Exceptions", async () => {
    const viewer = await requireViewer();
    const searchParams = await props.searchParams;
    const filters = parseInput(groupFiltersSchema, fieldsOf(searchParams));
    const groups = listGroups(viewer, filters);
    // The list's own panel tells of a failure, once.
    const groupsIfAny = groups.catch(() => null);

    const statuses = async (): Promise<ReactNode> => {
      const counts = (await groupsIfAny)?.statusCounts;
      const options = GROUP_STATUSES.map((value) => ({
        value,
        label: GROUP_LOOKS[value].label,
        count: counts?.[value],
      }));
      return <FacetFilter param="status" label="Status" options={options} />;
    };
    return (
      <ExceptionsFrame
        viewer={viewer}
        searchParams={searchParams}
        list="exception-groups"
        conclusion={
          <Panel bare height={20}>
            {() => groupsIfAny.then((found) => found && tally(found))}
          </Panel>
        }
        filters={
          <Panel bare height={32}>
            {statuses}
          </Panel>
        }
      >
        <Panel bare height={0}>
          {async () => <UnavailableSources sources={(await groupsIfAny)?.page.unavailable ?? []} />}
        </Panel>
        <Panel flush height={480}>
          {async () => <GroupTable page={(await groups).page} empty={<NoExceptions filters={filters} />} />}
        </Panel>
      </ExceptionsFrame>
    );
  });
}
