import type { RowData } from "@tanstack/react-table";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { TableModel } from "./use-data-table";

const ARIA_SORT = { asc: "ascending", desc: "descending" } as const;

export function TableHead<Row extends RowData>(props: { table: TableModel<Row>; selectable: boolean }): ReactNode {
  const { table, selectable } = props;
  return (
    <thead>
      <tr>
        {selectable && (
          <td className="w-0 border-b pr-0">
            <input
              type="checkbox"
              className="block"
              aria-label="Select all rows"
              checked={table.getIsAllRowsSelected()}
              onChange={table.getToggleAllRowsSelectedHandler()}
            />
          </td>
        )}
        {table.getVisibleLeafColumns().map((column) => {
          const { title, className, width } = column.columnDef.meta ?? {};
          const sorted = column.getIsSorted();
          return (
            <th
              key={column.id}
              scope="col"
              className={className}
              style={{ width }}
              aria-sort={sorted ? ARIA_SORT[sorted] : undefined}
            >
              {column.getCanSort() ? (
                <button
                  type="button"
                  className={clsx("inline-flex h-7 items-center gap-1 hover:text-ink", sorted && "text-ink")}
                  onClick={() => column.toggleSorting()}
                >
                  {title}
                  {sorted === "asc" && <ArrowUp size={12} />}
                  {sorted === "desc" && <ArrowDown size={12} />}
                </button>
              ) : (
                title
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
