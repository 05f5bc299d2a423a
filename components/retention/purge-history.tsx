"use client";

import { Archive } from "lucide-react";
import type { ReactNode } from "react";
import {
  bytesColumn,
  type Column,
  countColumn,
  linkColumn,
  textColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { Page } from "@/db/paging/page";
import type { PurgeItem } from "@/db/queries/retention/purges";
import { paths } from "@/lib/paths";
import { PurgeBadge } from "./purge-badge";

const columns: Column<PurgeItem>[] = [
  linkColumn("startedAt", "Started", (purge) => ({
    text: <Time value={purge.startedAt} />,
    href: paths.purge(purge.id),
  })),
  {
    id: "status",
    header: "Status",
    cell: (purge) => <PurgeBadge status={purge.status} undoStatus={purge.undoStatus} />,
  },
  textColumn("source", "Source", (purge) => purge.source),
  textColumn("startedBy", "By", (purge) => purge.startedBy),
  textColumn("what", "What", (purge) => purge.what, { grow: true }),
  countColumn("deleted", "Rows", (purge) => purge.deleted),
  bytesColumn("archiveBytes", "Archive", (purge) => purge.archiveBytes),
  timeColumn("archiveExpiresAt", "Archive expires", (purge) => purge.archiveExpiresAt),
  textColumn("undoneBy", "Undone by", (purge) => purge.undoneBy, { hidden: true }),
  textColumn("id", "Id", (purge) => purge.id, { hidden: true }),
];

export function PurgeHistory({ page }: { page: Page<PurgeItem> }): ReactNode {
  const empty = (
    <EmptyState title="Nothing has been purged" icon={<Archive />}>
      Choose an age above and preview it. Each purge is listed here, with its archive and its undo.
    </EmptyState>
  );
  return (
    <DataTable
      label="Purges"
      columns={columns}
      rows={page.items}
      rowId={(purge) => purge.id}
      nextCursor={page.nextCursor}
      empty={empty}
    />
  );
}
