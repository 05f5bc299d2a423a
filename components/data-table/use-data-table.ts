import {
  columnVisibilityFeature,
  metaHelper,
  type ReactTable,
  type RowData,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useMemo } from "react";
import { useUrlParams } from "@/components/filters/use-url-params";
import { useView } from "@/components/ui/view-context";
import type { Column, ColumnOptions } from "./columns";
import { tableParam } from "./table-param";

const features = tableFeatures({
  columnVisibilityFeature,
  rowSelectionFeature,
  rowSortingFeature,
  columnMeta: metaHelper<{ title: string; className?: string; width?: number }>(),
});

export type TableModel<Row extends RowData> = ReactTable<typeof features, Row>;

export type TableSource<Row> = {
  columns: Column<Row>[];
  rows: Row[];
  rowId: (row: Row, index: number) => string | number;
  /** The order of the rows when the URL names none, such as `-startedAt`. */
  defaultSort?: string;
  /** Sets a second table's parameters apart: `table` gives `tableSort`, `tableCursor` and `tableColumns`. */
  prefix?: string;
};

function cellClass({ numeric, pinned, grow }: ColumnOptions): string | undefined {
  if (numeric) return "numeric";
  if (pinned) return "pinned-cell";
  return grow ? "grow-cell" : undefined;
}

/** The server sorts and pages. The table takes its order and its columns from the URL, and writes changes there. */
export function useDataTable<Row extends RowData>(
  source: TableSource<Row>,
): { table: TableModel<Row>; pending: boolean } {
  const { columns, rows, rowId, defaultSort = "", prefix } = source;
  const { params, setParams, pending } = useUrlParams();
  const { arrangement = {} } = useView();
  const [sortParam, columnsParam] = [tableParam(prefix, "sort"), tableParam(prefix, "columns")];
  const sort = params.get(sortParam) || arrangement[sortParam] || defaultSort;
  const chosen = params.getAll(columnsParam).join(",") || arrangement[columnsParam] || "";

  const definitions = useMemo(
    () =>
      columns.map((column) => ({
        id: column.id,
        // TanStack only sorts a column that has an accessor, though the values never matter in manual mode.
        accessorFn: () => null,
        enableSorting: column.sortable ?? false,
        sortDescFirst: column.descendingFirst ?? false,
        meta: { title: column.header, className: cellClass(column), width: column.width },
      })),
    [columns],
  );

  const state = useMemo(() => {
    const wanted = columns.filter((column) => chosen.split(",").includes(column.id));
    const shown = wanted.length > 0 ? wanted : columns.filter((column) => !column.hidden);
    return {
      sorting: sort ? [{ id: sort.replace(/^-/, ""), desc: sort.startsWith("-") }] : [],
      columnVisibility: Object.fromEntries(columns.map((column) => [column.id, shown.includes(column)])),
    };
  }, [columns, chosen, sort]);

  const table = useTable({
    features,
    columns: definitions,
    data: rows,
    state,
    getRowId: (row, index) => String(rowId(row, index)),
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    onSortingChange(update): void {
      const [next] = typeof update === "function" ? update(state.sorting) : update;
      setParams({ [sortParam]: next && `${next.desc ? "-" : ""}${next.id}` });
    },
    onColumnVisibilityChange(update): void {
      const next = typeof update === "function" ? update(state.columnVisibility) : update;
      const ids = columns.filter((column) => next[column.id]).map((column) => column.id);
      setParams({ [columnsParam]: ids.join(",") }, "replace");
    },
  });
  return { table, pending };
}
