"use client";

import { type ReactNode, useMemo } from "react";
import {
  bytesColumn,
  type Column,
  countColumn,
  durationColumn,
  linkColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import type { JobTable } from "@/db/queries/jobs/find-job";
import { plural, secondsToMs } from "@/lib/format";
import type { TablePage } from "@/lib/jobs/table-page";
import { paths } from "@/lib/paths";

type Row = JobTable & { key: string };

const SORTABLE = { sortable: true };

const FIGURES: Column<Row>[] = [
  durationColumn("seconds", "Duration", (row) => secondsToMs(row.seconds), SORTABLE),
  countColumn("read", "Read", (row) => row.read, SORTABLE),
  countColumn("copied", "Copied", (row) => row.copied, SORTABLE),
  countColumn("skipped", "Skipped", (row) => row.skipped, SORTABLE),
  countColumn("deleted", "Deleted", (row) => row.deleted, SORTABLE),
  countColumn("perMinute", "Per minute", (row) => row.perMinute, SORTABLE),
  countColumn("imagesRead", "Images read", (row) => row.imagesRead, SORTABLE),
  countColumn("imagesCopied", "Images copied", (row) => row.imagesCopied, SORTABLE),
  countColumn("fieldHistory", "Field history", (row) => row.fieldHistory, SORTABLE),
  countColumn("snapshots", "Snapshots", (row) => row.snapshots, SORTABLE),
  bytesColumn("startSize", "Size before", (row) => row.startSize, SORTABLE),
  bytesColumn("endSize", "Size after", (row) => row.endSize, SORTABLE),
  durationColumn("lagSeconds", "Data lag", (row) => secondsToMs(row.lagSeconds), SORTABLE),
  timeColumn("startedAt", "Started", (row) => row.startedAt, SORTABLE),
  timeColumn("endedAt", "Ended", (row) => row.endedAt, SORTABLE),
  timeColumn("firstRecordAt", "First record", (row) => row.firstRecordAt, SORTABLE),
  timeColumn("lastRecordAt", "Last record", (row) => row.lastRecordAt, SORTABLE),
];

export function JobTablesTable({ source, page }: { source: string; page: TablePage<JobTable> }): ReactNode {
  const columns = useMemo<Column<Row>[]>(
    () => [
      linkColumn("name", "Table", ({ name }) => (name ? { text: name, href: paths.table(source, name) } : null), {
        sortable: true,
        pinned: true,
      }),
      ...FIGURES,
    ],
    [source],
  );
  return (
    <DataTable
      label="Tables of the job"
      columns={columns}
      rows={page.items}
      rowId={(row) => row.key}
      nextCursor={page.nextCursor}
      defaultSort="-seconds"
      summary={`${plural(page.total, "table")}. Tables with nothing to copy aren't logged.`}
      empty={
        <EmptyState title="No table was copied">CopyStorm logs a table only when it had something to copy.</EmptyState>
      }
    />
  );
}
