import type { RowData } from "@tanstack/react-table";
import { Columns3 } from "lucide-react";
import type { ReactNode } from "react";
import { Popover } from "@/components/ui/popover";
import type { TableModel } from "./use-data-table";

export function ColumnMenu<Row extends RowData>({ table }: { table: TableModel<Row> }): ReactNode {
  const oneLeft = table.getVisibleLeafColumns().length === 1;
  return (
    <div className="absolute top-0 right-0 z-10 flex h-[31px] items-center rounded-tr-lg bg-surface px-0.5 shadow-[-6px_0_6px_-2px_var(--color-surface)]">
      <Popover label="Columns" trigger={<Columns3 size={14} />} variant="ghost" size="sm" align="end">
        {table.getAllLeafColumns().map((column) => (
          <label key={column.id} className="menu-item">
            <input
              type="checkbox"
              checked={column.getIsVisible()}
              disabled={oneLeft && column.getIsVisible()}
              onChange={column.getToggleVisibilityHandler()}
            />
            {column.columnDef.meta?.title}
          </label>
        ))}
        <div className="mt-1 border-t pt-1">
          <button type="button" className="menu-item text-muted" onClick={() => table.setColumnVisibility({})}>
            Reset
          </button>
        </div>
      </Popover>
    </div>
  );
}
