"use client";

import { type ReactNode, useMemo } from "react";
import { type Column, linkColumn, textColumn, timeColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import type { Page } from "@/db/paging/page";
import type { ExceptionItem } from "@/db/queries/exceptions/exception-item";
import { paths } from "@/lib/paths";
import { configLink, jobLink, tableLink } from "./exception-links";

/** A list leaves out what all its rows have in common. */
type Scope = "all" | "job" | "group";

const LEFT_OUT: Record<Scope, string[]> = {
  all: ["id"],
  job: ["job", "config", "version", "source"],
  group: ["id", "group"],
};

function numberOf({ id }: ExceptionItem): string | null {
  return /^\d+$/.test(id) ? id : null;
}

const COLUMNS: Column<ExceptionItem>[] = [
  textColumn("id", "No.", numberOf, { numeric: true }),
  timeColumn("at", "Time", (row) => row.at),
  linkColumn(
    "message",
    "Exception",
    (row) => ({
      text: (
        <span className="font-normal max-md:line-clamp-2 max-md:whitespace-normal">
          {row.message || row.label || "Exception"}
        </span>
      ),
      href: paths.exception(row),
    }),
    { grow: true },
  ),
  linkColumn("table", "Table", tableLink),
  linkColumn("job", "Job", jobLink),
  linkColumn("config", "Config", configLink),
  linkColumn("group", "Group", (row) =>
    row.groupId ? { text: row.groupId.slice(0, 7), href: paths.exceptionGroup(row.groupId) } : null,
  ),
  textColumn("version", "Version", (row) => row.version, { hidden: true }),
  textColumn("source", "Source", (row) => row.source, { hidden: true }),
];

/** Not every system numbers its exceptions or has tables. */
function emptyColumns(rows: ExceptionItem[]): string[] {
  return [...(rows.some(numberOf) ? [] : ["id"]), ...(rows.some(tableLink) ? [] : ["table"])];
}

type Props = { page: Page<ExceptionItem>; scope: Scope; empty: ReactNode; prefix?: string };

export function ExceptionTable({ page, scope, empty, prefix }: Props): ReactNode {
  const columns = useMemo(() => {
    const leftOut = [...LEFT_OUT[scope], ...(scope === "job" ? emptyColumns(page.items) : [])];
    return COLUMNS.filter(({ id }) => !leftOut.includes(id));
  }, [scope, page.items]);
  return (
    <DataTable
      label="Exceptions"
      columns={columns}
      rows={page.items}
      // Without a key in the source, ids can repeat.
      rowId={(row) => `${page.items.indexOf(row)}`}
      nextCursor={page.nextCursor}
      prefix={prefix}
      empty={empty}
    />
  );
}
