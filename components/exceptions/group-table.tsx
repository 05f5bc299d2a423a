"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Sparkline } from "@/components/charts/sparkline";
import { type Column, countColumn, textColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Page } from "@/db/paging/page";
import type { GroupItem } from "@/db/queries/exceptions/group-totals";
import { paths } from "@/lib/paths";
import { carriedParams } from "@/lib/search-params";
import { GroupStatusBadge } from "./group-status-badge";
import { CARRIED } from "./narrowing";

/** The filters go along, so the group's page shows the same count. */
function Title({ group: { id, title } }: { group: GroupItem }): ReactNode {
  const [name, ...rest] = title.split(": ");
  return (
    <Link
      href={paths.exceptionGroup(id, carriedParams(useSearchParams(), CARRIED))}
      className="row-link max-md:line-clamp-2 max-md:wrap-anywhere max-md:whitespace-normal"
      title={title}
    >
      {name}
      {rest.length > 0 && <span className="font-normal text-muted">: {rest.join(": ")}</span>}
    </Link>
  );
}

const SEEN = { sortable: true, descendingFirst: true };

const COLUMNS: Column<GroupItem>[] = [
  { id: "title", header: "Group", grow: true, cell: (group) => <Title group={group} /> },
  countColumn("count", "Count", (group) => group.count, { sortable: true }),
  {
    id: "status",
    header: "Status",
    sortable: true,
    cell: ({ status }) => status && <GroupStatusBadge status={status} />,
  },
  {
    id: "trend",
    header: "Trend",
    cell: ({ trend }) => <Sparkline kind="bar" values={trend} label="Exceptions over time" />,
  },
  textColumn("table", "Table", (group) => (group.severalTables ? "Several" : group.table)),
  textColumn("source", "Source", (group) => group.source ?? "Several"),
  { id: "lastSeen", header: "Last seen", ...SEEN, cell: (group) => <Time value={group.lastSeen} show="relative" /> },
  { id: "firstSeen", header: "First seen", ...SEEN, cell: (group) => <Time value={group.firstSeen} show="relative" /> },
  textColumn("id", "Id", (group) => group.id, { hidden: true }),
];

const OF_ONE_SOURCE = COLUMNS.filter(({ id }) => id !== "source");

export function GroupTable({ page, empty }: { page: Page<GroupItem>; empty: ReactNode }): ReactNode {
  return (
    <DataTable
      label="Exception groups"
      columns={page.items.every(({ source }) => source && source === page.items[0]?.source) ? OF_ONE_SOURCE : COLUMNS}
      rows={page.items}
      rowId={(group) => group.id}
      nextCursor={page.nextCursor}
      defaultSort="status"
      empty={empty}
    />
  );
}
