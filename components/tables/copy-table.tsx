"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import {
  bytesColumn,
  type Column,
  countColumn,
  durationColumn,
  linkColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import type { Page } from "@/db/paging/page";
import type { Copy } from "@/db/queries/tables/list-copies";
import { secondsToMs } from "@/lib/format";
import { configName } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";

const SORTED = { sortable: true };
const HIDDEN = { hidden: true };

const EXCEPTION = (
  <Badge tone="warn" icon={<TriangleAlert />}>
    Exception
  </Badge>
);

const columns: Column<Copy>[] = [
  linkColumn("job", "Job", ({ source, job }) => ({ text: job, href: paths.job(source, job) }), {
    sortable: true,
    descendingFirst: true,
    pinned: true,
  }),
  linkColumn(
    "config",
    "Config",
    ({ source, config, configId }) => ({ text: configName(config), href: paths.config(source, configId) }),
    { grow: true },
  ),
  { id: "note", header: "Note", cell: (copy) => copy.hadException && EXCEPTION },
  timeColumn("startedAt", "Started", (copy) => copy.startedAt),
  durationColumn("duration", "Duration", (copy) => secondsToMs(copy.seconds), SORTED),
  countColumn("rate", "Per minute", (copy) => copy.perMinute, SORTED),
  countColumn("read", "Read", (copy) => copy.read, SORTED),
  countColumn("copied", "Copied", (copy) => copy.copied, SORTED),
  countColumn("skipped", "Skipped", (copy) => copy.skipped, SORTED),
  countColumn("deleted", "Deleted", (copy) => copy.deleted, SORTED),
  countColumn("failed", "Failed", (copy) => copy.failed, HIDDEN),
  countColumn("images", "Images", (copy) => copy.imagesCopied, HIDDEN),
  countColumn("snapshots", "Snapshots", (copy) => copy.snapshots, HIDDEN),
  countColumn("fieldHistory", "Field history", (copy) => copy.fieldHistory, HIDDEN),
  timeColumn("lastRecordAt", "Data up to", (copy) => copy.lastRecordAt, HIDDEN),
  durationColumn("lag", "Data lag", (copy) => secondsToMs(copy.lagSeconds), SORTED),
  bytesColumn("size", "Size", (copy) => copy.endSize, SORTED),
];

/** The jobs behind a table's charts. */
export function CopyTable({ page }: { page: Page<Copy> }): ReactNode {
  return (
    <DataTable
      label="Jobs that copied this table"
      columns={columns}
      rows={page.items}
      rowId={(copy) => copy.job}
      nextCursor={page.nextCursor}
      defaultSort="-job"
      empty={<EmptyState title="No job copied this table in this range">Widen the time range.</EmptyState>}
    />
  );
}
