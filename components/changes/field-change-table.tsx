"use client";

import type { ReactNode } from "react";
import { type Column, linkColumn, textColumn, timeColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { paths } from "@/lib/paths";
import { ChangedValue, type ShownChange } from "./changed-value";

function idColumn(
  param: "record" | "user",
  header: string,
  read: (change: ShownChange) => string | null,
): Column<ShownChange> {
  return linkColumn(param, header, (change) => {
    const id = read(change);
    if (!id) return null;
    return {
      text: <span className="font-mono text-xs font-normal">{id}</span>,
      href: paths.fieldHistory({ source: change.source, [param]: id }),
    };
  });
}

const COLUMNS: Column<ShownChange>[] = [
  timeColumn("at", "Logged", (change) => change.at),
  linkColumn("table", "Table", ({ source, table }) =>
    table ? { text: table, href: paths.table(source, table) } : null,
  ),
  idColumn("record", "Record", (change) => change.recordId),
  textColumn("field", "Field", (change) => change.field),
  {
    id: "old",
    header: "Old value",
    cell: ({ values }) => (
      <div className="min-w-32">
        <ChangedValue as="del" value={values.old} />
      </div>
    ),
  },
  {
    id: "new",
    header: "New value",
    cell: ({ values }) => (
      <div className="min-w-32">
        <ChangedValue as="ins" value={values.new} />
      </div>
    ),
  },
  idColumn("user", "Changed by", (change) => change.modifiedBy),
  timeColumn("modifiedAt", "Changed in Salesforce", (change) => change.modifiedAt, { hidden: true }),
  textColumn("source", "Source", (change) => change.source, { hidden: true }),
];

type Props = { changes: ShownChange[]; nextCursor: string | null; empty: ReactNode };

export function FieldChangeTable({ changes, ...props }: Props): ReactNode {
  // The table has no key.
  return (
    <DataTable
      label="Field changes"
      columns={COLUMNS}
      rows={changes}
      rowId={(change) => `${changes.indexOf(change)}`}
      {...props}
    />
  );
}
