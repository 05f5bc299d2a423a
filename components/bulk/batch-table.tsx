"use client";

import type { ReactNode } from "react";
import {
  type Column,
  countColumn,
  durationColumn,
  linkColumn,
  textColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { STATUS_LOOKS } from "@/components/ui/status-badge";
import type { Page } from "@/db/paging/page";
import type { BatchItem } from "@/db/queries/bulk/list-batches";
import type { JobStatus } from "@/lib/jobs/job-status";
import { batchStateName } from "@/lib/systems/bulk-load";

const STATUSES: Record<string, JobStatus> = {
  Queued: "queued",
  InProgress: "running",
  Completed: "ok",
  Failed: "failed",
  NotProcessed: "cancelled",
};

function BatchState({ state, failed }: BatchItem): ReactNode {
  const status = state === "Completed" && failed ? "exceptions" : (STATUSES[state] ?? "queued");
  const { icon: Icon, tone } = STATUS_LOOKS[status];
  return (
    <Badge tone={tone} icon={<Icon />}>
      {batchStateName(state)}
    </Badge>
  );
}

const columns: Column<BatchItem>[] = [
  linkColumn("batchId", "Batch", ({ batchId }) => ({ text: batchId, href: `?batch=${batchId}#records` }), {
    pinned: true,
  }),
  { id: "state", header: "State", cell: (batch) => <BatchState {...batch} /> },
  textColumn("stateMessage", "Message", (batch) => batch.stateMessage, { grow: true }),
  countColumn("processed", "Processed", (batch) => batch.processed),
  countColumn("failed", "Failed", (batch) => batch.failed),
  durationColumn("processingMs", "Processing time", (batch) => batch.processingMs),
  timeColumn("createdAt", "Added", (batch) => batch.createdAt, { hidden: true }),
  timeColumn("modifiedAt", "Last change", (batch) => batch.modifiedAt),
];

export function BatchTable({ page }: { page: Page<BatchItem> }): ReactNode {
  return (
    <DataTable
      label="Batches"
      prefix="batch"
      columns={columns}
      rows={page.items}
      rowId={(batch) => batch.batchId}
      nextCursor={page.nextCursor}
      empty={
        <EmptyState title="No batch is known">Import a batch status file, or wait for the next collection.</EmptyState>
      }
    />
  );
}
