"use client";

import type { RowData } from "@tanstack/react-table";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TableScroller } from "@/components/ui/plain-table";
import { formatExact } from "@/lib/format";
import { ColumnMenu } from "./column-menu";
import { Pager } from "./pager";
import { TableHead } from "./table-head";
import { type TableSource, useDataTable } from "./use-data-table";
import { useRowKeys } from "./use-row-keys";

/** A narrower table has no columns worth hiding. */
const CHOOSE_COLUMNS_FROM = 6;

type Props<Row> = TableSource<Row> & {
  label: string;
  empty: ReactNode;
  nextCursor?: string | null;
  /** Stands beside the pager. */
  summary?: ReactNode;
  /** Gives rows checkboxes, and is shown while any is ticked. */
  selectionActions?: (rows: Row[], clear: () => void) => ReactNode;
  /** No cell holds state of its own, so one row's elements can serve another. */
  stateless?: boolean;
};

export function DataTable<Row extends RowData>(props: Props<Row>): ReactNode {
  const { label, columns, rows, empty, nextCursor, prefix, summary, selectionActions, stateless } = props;
  const { table, pending } = useDataTable(props);
  const keyOf = useRowKeys(table.getRowModel().rows.map((row) => row.id));
  if (rows.length === 0) {
    return (
      <>
        {empty}
        <Pager nextCursor={nextCursor} prefix={prefix} />
      </>
    );
  }

  const choosable = columns.length >= CHOOSE_COLUMNS_FROM || columns.some((column) => column.hidden);
  // Cells are plain calls: TanStack's cell objects and a component for each would double the time to render.
  const shown = table.getVisibleLeafColumns().map((column) => ({
    id: column.id,
    className: column.columnDef.meta?.className,
    cell: columns.find(({ id }) => id === column.id)?.cell,
  }));
  const selected = table.getSelectedRowModel().rows.map((row) => row.original);
  const clearSelection = (): void => table.resetRowSelection(true);

  return (
    <div className="relative" aria-busy={pending}>
      {choosable && <ColumnMenu table={table} />}
      <TableScroller label={label}>
        <table aria-label={label} className={clsx("data-table", choosable && "[&_tr>:last-child]:pr-10")}>
          <TableHead table={table} selectable={selectionActions !== undefined} />
          <tbody className={clsx("transition-opacity", pending && "opacity-60 delay-150")}>
            {table.getRowModel().rows.map((row) => (
              <tr key={stateless ? keyOf(row.id) : row.id} data-selected={row.getIsSelected() || undefined}>
                {selectionActions && (
                  <td className="pr-0">
                    <input
                      type="checkbox"
                      className="block"
                      aria-label={`Select ${row.id}`}
                      checked={row.getIsSelected()}
                      onChange={row.getToggleSelectedHandler()}
                    />
                  </td>
                )}
                {shown.map(({ id, className, cell }) => (
                  <td key={id} className={className}>
                    {cell?.(row.original)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroller>
      <Pager nextCursor={nextCursor} prefix={prefix} summary={summary} />
      {selectionActions && selected.length > 0 && (
        <div className="fixed inset-x-4 bottom-6 z-20 mx-auto flex w-fit flex-wrap items-center gap-2 rounded-lg border border-line-strong bg-surface py-2 pr-2 pl-4 shadow-floating">
          <span className="mr-2 font-medium">{formatExact(selected.length)} selected</span>
          {selectionActions(selected, clearSelection)}
          <Button variant="ghost" onClick={clearSelection}>
            Deselect
          </Button>
        </div>
      )}
    </div>
  );
}
