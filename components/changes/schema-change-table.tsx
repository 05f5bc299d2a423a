"use client";

import type { ReactNode } from "react";
import { type Column, linkColumn, statusColumn, textColumn, timeColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Link } from "@/components/ui/link";
import type { SchemaChange } from "@/db/queries/changes/list-schema-changes";
import { paths } from "@/lib/paths";
import { SqlText } from "./sql-text";

function Statement({ change: { source, id, command, failure } }: { change: SchemaChange }): ReactNode {
  return (
    <Link href={paths.schemaChange(source, id)} className="block hover:underline">
      <span className="block truncate">{command ? <SqlText sql={command} /> : "Schema change"}</span>
      {failure && <span className="block truncate text-xs text-danger">{failure}</span>}
    </Link>
  );
}

const OF_ANY_JOB: Column<SchemaChange>[] = [
  timeColumn("at", "Applied", (change) => change.at),
  statusColumn("status", "Result", (change) => change.status),
  linkColumn("table", "Table", ({ source, table, copiedTable }) => {
    if (!table) return null;
    return {
      text: copiedTable ?? table,
      href: copiedTable ? paths.table(source, copiedTable) : paths.schemaChanges({ source, table }),
    };
  }),
  { id: "command", header: "Statement", grow: true, cell: (change) => <Statement change={change} /> },
];

const COLUMNS: Column<SchemaChange>[] = [
  ...OF_ANY_JOB,
  linkColumn("job", "Probable job", ({ source, jobId }) =>
    jobId ? { text: jobId, href: paths.job(source, jobId) } : null,
  ),
  textColumn("source", "Source", (change) => change.source, { hidden: true }),
];

type Props = { changes: SchemaChange[]; nextCursor?: string | null; empty?: ReactNode; inJob?: boolean };

export function SchemaChangeTable({ changes, nextCursor, empty, inJob }: Props): ReactNode {
  return (
    <DataTable
      label="Schema changes"
      columns={inJob ? OF_ANY_JOB : COLUMNS}
      rows={changes}
      // The same statement can be logged twice at one time.
      rowId={(change) => `${changes.indexOf(change)}`}
      nextCursor={nextCursor}
      prefix={inJob ? "change" : undefined}
      empty={empty}
    />
  );
}
