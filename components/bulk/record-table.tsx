"use client";

import type { ReactNode } from "react";
import { type Column, textColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import type { Page } from "@/db/paging/page";
import type { RecordStatusItem } from "@/db/queries/bulk/list-record-statuses";

function RecordStatus({ status }: RecordStatusItem): ReactNode {
  const { icon: Icon, tone } = STATUS_LOOKS[status === "Success" ? "ok" : "failed"];
  return (
    <Badge tone={tone} icon={<Icon />}>
      {status}
    </Badge>
  );
}

const columns: Column<RecordStatusItem>[] = [
  textColumn("recordId", "Record", (record) => record.recordId),
  { id: "status", header: "Status", cell: (record) => <RecordStatus {...record} /> },
  textColumn("batchId", "Batch", (record) => record.batchId),
  textColumn("errorCode", "Error code", (record) => record.errorCode),
  textColumn("errorMessage", "Error", (record) => record.errorMessage, { grow: true }),
];

export function RecordTable({ page }: { page: Page<RecordStatusItem> }): ReactNode {
  // Failed inserts have no id, and can be alike in every way.
  const rows = page.items.map((record, index) => ({ ...record, index }));
  return (
    <DataTable<(typeof rows)[number]>
      label="Records"
      prefix="record"
      columns={columns}
      rows={rows}
      rowId={({ index }) => String(index)}
      nextCursor={page.nextCursor}
      empty={
        <EmptyState title="No record statuses to show">
          Clear the filters, if any are set. Statuses come once Salesforce has finished a batch, or from a record status
          file.
        </EmptyState>
      }
    />
  );
}
