"use client";

import { CircleCheck, CircleX, Clock } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type Column, countColumn, textColumn, timeColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionButton } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Page } from "@/db/paging/page";
import type { DeliveryItem } from "@/db/queries/alerts/deliveries";
import type { ActionResult } from "@/lib/action-result";

type Retry = (form: FormData) => Promise<ActionResult>;

const STATUSES = {
  sent: { label: "Sent", icon: <CircleCheck size={14} className="text-ok" /> },
  pending: { label: "Waiting", icon: <Clock size={14} className="text-warn" /> },
  failed: { label: "Failed", icon: <CircleX size={14} className="text-danger" /> },
};

function Message({ title, path, error }: DeliveryItem): ReactNode {
  return (
    <div className="min-w-64 whitespace-normal wrap-anywhere">
      {path ? (
        <Link href={path} className="row-link font-normal">
          {title}
        </Link>
      ) : (
        title
      )}
      {error && <p className="text-xs text-danger">{error}</p>}
    </div>
  );
}

function NextAttempt({ delivery, retry }: { delivery: DeliveryItem; retry: Retry }): ReactNode {
  if (delivery.status !== "failed") return <Time value={delivery.nextAttemptAt} show="relative" />;
  return (
    <ActionButton action={retry} fields={{ id: delivery.id }} size="sm">
      Send again
    </ActionButton>
  );
}

function columnsWith(retry: Retry): Column<DeliveryItem>[] {
  return [
    timeColumn("createdAt", "Raised", (row) => row.createdAt),
    textColumn("channel", "Channel", (row) => row.channel),
    { id: "title", header: "Message", cell: (row) => <Message {...row} /> },
    {
      id: "status",
      header: "Status",
      cell: ({ status }) => (
        <span className="status">
          {STATUSES[status].icon}
          {STATUSES[status].label}
        </span>
      ),
    },
    countColumn("attempts", "Attempts", (row) => row.attempts),
    timeColumn("sentAt", "Sent", (row) => row.sentAt, { hidden: true }),
    { id: "nextAttemptAt", header: "Next attempt", cell: (row) => <NextAttempt delivery={row} retry={retry} /> },
  ];
}

export function DeliveryTable({ page, retry }: { page: Page<DeliveryItem>; retry: Retry }): ReactNode {
  const columns = useMemo(() => columnsWith(retry), [retry]);
  return (
    <DataTable
      label="Deliveries"
      columns={columns}
      rows={page.items}
      rowId={(row) => String(row.id)}
      nextCursor={page.nextCursor}
      empty={
        <EmptyState title="Nothing has been sent">Every alert, digest and test is listed here for 90 days.</EmptyState>
      }
    />
  );
}
