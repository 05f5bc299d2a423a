"use client";

import type { ReactNode } from "react";
import { type Column, countColumn, linkColumn } from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Duration } from "@/components/ui/figures";
import { formatSeconds, plural, secondsToMs } from "@/lib/format";
import type { TableComparison } from "@/lib/jobs/table-comparison";
import type { TablePage } from "@/lib/jobs/table-page";
import { paths } from "@/lib/paths";
import { Difference } from "./difference";

type Row = TableComparison & { key: string };

const SIDES = ["A", "B"] as const;
const FIGURE = { sortable: true, numeric: true, descendingFirst: true };
const COUNTS = [
  ["read", "Read"],
  ["copied", "Copied"],
  ["perMinute", "Per minute"],
] as const;

const FIGURES: Column<Row>[] = [
  ...SIDES.map((side) => ({
    ...FIGURE,
    id: `seconds${side}`,
    header: `Duration ${side}`,
    cell: (row: Row) =>
      row[`in${side}`] ? (
        <Duration ms={secondsToMs(row[`seconds${side}`])} />
      ) : (
        <span className="text-muted">not copied</span>
      ),
  })),
  {
    ...FIGURE,
    id: "difference",
    header: "Difference",
    cell: (row) => <Difference value={row.difference} format={formatSeconds} judged />,
  },
  ...COUNTS.flatMap(([field, header]) =>
    SIDES.map((side) =>
      countColumn(`${field}${side}`, `${header} ${side}`, (row: Row) => row[`${field}${side}`], FIGURE),
    ),
  ),
];

type Props = { page: TablePage<TableComparison>; sourceOfA: string; sourceOfB: string };

export function TableComparisonTable({ page, sourceOfA, sourceOfB }: Props): ReactNode {
  const name = linkColumn(
    "name",
    "Table",
    (row: Row) => (row.name ? { text: row.name, href: paths.table(row.inB ? sourceOfB : sourceOfA, row.name) } : null),
    { sortable: true },
  );
  return (
    <DataTable
      label="Tables of the two jobs"
      columns={[name, ...FIGURES]}
      rows={page.items}
      rowId={(row) => row.key}
      nextCursor={page.nextCursor}
      defaultSort="-difference"
      summary={plural(page.total, "table")}
      empty={<EmptyState title="Neither job copied a table">There is nothing to compare table by table.</EmptyState>}
    />
  );
}
