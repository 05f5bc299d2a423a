"use client";

import type { ReactNode } from "react";
import { type Column, textColumn, timeColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import type { Page } from "@/db/paging/page";
import type { AuditEvent } from "@/db/queries/accounts/list-audit-events";

function describe(details: AuditEvent["details"]): string {
  return Object.entries(details)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(" · ");
}

const WRAPPED = "block py-1.5 wrap-anywhere whitespace-normal";

const columns: Column<AuditEvent>[] = [
  timeColumn("at", "When", (event) => event.at),
  textColumn("actor", "Who", (event) => event.actor),
  { id: "action", header: "Action", cell: (event) => <code className="text-xs">{event.action}</code> },
  { id: "subject", header: "Subject", cell: (event) => <span className={`${WRAPPED} min-w-48`}>{event.subject}</span> },
  {
    id: "details",
    header: "Details",
    cell: (event) => <span className={`${WRAPPED} min-w-80 text-xs text-muted`}>{describe(event.details)}</span>,
  },
];

export function AuditTable({ page }: { page: Page<AuditEvent> }): ReactNode {
  return (
    <DataTable
      label="Audit log"
      columns={columns}
      rows={page.items}
      rowId={(event) => String(event.id)}
      nextCursor={page.nextCursor}
      empty={<EmptyState title="Nothing matches">Change the search or widen the time range.</EmptyState>}
    />
  );
}
