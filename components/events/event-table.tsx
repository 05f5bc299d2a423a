"use client";

import type { ReactNode } from "react";
import { type Column, linkColumn, textColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Missing } from "@/components/ui/figures";
import { Time } from "@/components/ui/time";
import type { Page } from "@/db/paging/page";
import type { EventItem } from "@/db/queries/events/event-item";
import { shortId } from "@/lib/jobs/words";
import { paths } from "@/lib/paths";
import { EventKind } from "./event-kind";

const MAX_FIELD_COLUMNS = 20;

type Props = {
  page: Page<EventItem>;
  /** On a run's page, where the user fields take the place of the source, the user and the run. */
  ofRun?: boolean;
  sortable?: boolean;
};

/** Cut short, so that one long value doesn't take the description's width. */
function shortColumn(
  id: string,
  header: string,
  read: (event: EventItem) => string | null,
  hidden?: boolean,
): Column<EventItem> {
  function cell(event: EventItem): ReactNode {
    const text = read(event);
    if (!text) return <Missing />;
    return (
      <div title={text} className="max-w-36 truncate">
        {text}
      </div>
    );
  }
  return { id, header, cell, hidden };
}

function description({ message }: EventItem): ReactNode {
  return message ? <div className="line-clamp-2 wrap-anywhere whitespace-normal">{message}</div> : <Missing />;
}

function columnsFor({ page, ofRun, sortable }: Props): Column<EventItem>[] {
  const fields = [...new Set(page.items.flatMap((event) => Object.keys(event.fields)))].slice(0, MAX_FIELD_COLUMNS);
  const isMixed = new Set(page.items.map(({ source }) => source)).size > 1;
  const none = (key: keyof EventItem): boolean => page.items.every((event) => event[key] === null);
  return [
    linkColumn("at", "Time", ({ source, id, at }) => ({ text: <Time value={at} />, href: paths.event(source, id) }), {
      sortable,
      descendingFirst: true,
      pinned: true,
    }),
    { id: "category", header: "Kind", cell: (event) => <EventKind event={event} /> },
    { id: "message", header: "Description", cell: description, grow: true },
    shortColumn("operation", "Operation", (event) => event.operation),
    shortColumn(
      "object",
      "Object",
      (event) => event.objectName ?? event.objectId,
      none("objectName") && none("objectId"),
    ),
    textColumn("objectId", "Object id", (event) => event.objectId, { hidden: true }),
    shortColumn("user", "User", (event) => event.user, ofRun || none("user")),
    textColumn("source", "Source", (event) => event.source, { hidden: !isMixed }),
    linkColumn<EventItem>(
      "job",
      "Run",
      ({ source, job }) => (job === null ? null : { text: shortId(job), href: paths.job(source, job) }),
      { hidden: ofRun || none("job") },
    ),
    ...fields.map((name) =>
      textColumn<EventItem>(`field-${encodeURIComponent(name)}`, name, (event) => event.fields[name]?.toString(), {
        hidden: !ofRun,
      }),
    ),
  ];
}

export function EventTable(props: Props): ReactNode {
  const { page, ofRun, sortable } = props;
  return (
    <div className="event-table">
      <DataTable
        label="Events"
        columns={columnsFor(props)}
        rows={page.items}
        rowId={({ source, id }) => `${source}/${id}`}
        nextCursor={page.nextCursor}
        defaultSort={sortable ? "-at" : undefined}
        prefix={ofRun ? "event" : undefined}
        empty={<EmptyState title="No events match">Widen the time range or clear a filter.</EmptyState>}
      />
    </div>
  );
}
