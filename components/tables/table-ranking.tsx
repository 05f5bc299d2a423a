"use client";

import { type ReactNode, useMemo } from "react";
import { Sparkline } from "@/components/charts/sparkline";
import {
  bytesColumn,
  type Column,
  countColumn,
  durationColumn,
  textColumn,
  timeColumn,
} from "@/components/data-table/columns";
import { DataTable } from "@/components/data-table/data-table";
import { Missing } from "@/components/ui/figures";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { TableWithTrend, TrendLook } from "@/db/queries/tables/table-trends";
import { secondsToMs } from "@/lib/format";
import { paths } from "@/lib/paths";
import { TableStateBadge } from "./table-state-badge";

type Props = {
  tables: TableWithTrend[];
  trend: TrendLook;
  nextCursor: string | null;
  /** Carried to each table's page. */
  range: { from?: string; to?: string };
  showsSource: boolean;
  empty: ReactNode;
};

const SORTED = { sortable: true };
const OPTIONAL = { sortable: true, hidden: true };

function columnsFor({
  trend,
  range,
  showsSource,
}: Pick<Props, "trend" | "range" | "showsSource">): Column<TableWithTrend>[] {
  return [
    {
      id: "name",
      header: "Table",
      sortable: true,
      grow: true,
      pinned: true,
      cell: (table) => <TableLink table={table} range={range} />,
    },
    {
      id: "state",
      header: "State",
      sortable: true,
      cell: (table) => <TableStateBadge state={table.state} streak={table.streak} />,
    },
    textColumn("source", "Source", (table) => table.source, { hidden: !showsSource }),
    countColumn("streak", "Streak", (table) => table.streak, OPTIONAL),
    { id: "lastGoodAt", header: "Last good copy", sortable: true, cell: (table) => <LastGoodCopy table={table} /> },
    timeColumn("reachedAt", "Data up to", (table) => table.reachedAt, { sortable: true, descendingFirst: false }),
    countColumn("runs", "Jobs", (table) => table.runs, OPTIONAL),
    countColumn("failures", "Failures", (table) => table.failures, OPTIONAL),
    countColumn("read", "Read", (table) => table.read, OPTIONAL),
    countColumn("copied", "Copied", (table) => table.copied, SORTED),
    countColumn("skipped", "Skipped", (table) => table.skipped, OPTIONAL),
    countColumn("deleted", "Deleted", (table) => table.deleted, OPTIONAL),
    durationColumn("duration", "Time", (table) => secondsToMs(table.seconds), SORTED),
    countColumn("rate", "Per minute", (table) => table.perMinute, SORTED),
    durationColumn("lag", "Data lag", (table) => secondsToMs(table.averageLagSeconds), OPTIONAL),
    bytesColumn("size", "Size", (table) => table.size, { sortable: true, hidden: showsSource }),
    bytesColumn("growth", "Growth", (table) => table.growth, SORTED),
    {
      id: "trend",
      header: `${trend.label} trend`,
      cell: (table) => <Sparkline values={table.trend} kind={trend.kind} label={`${trend.label} over the range`} />,
    },
  ];
}

function TableLink({ table, range }: { table: TableWithTrend; range: Props["range"] }): ReactNode {
  if (table.name === "") return <span className="text-muted">No name</span>;
  return (
    <Link href={paths.table(table.source, table.name, range)} className="row-link">
      {table.name}
    </Link>
  );
}

function LastGoodCopy({ table }: { table: TableWithTrend }): ReactNode {
  if (table.lastGoodJob === null) return <Missing />;
  return (
    <Link href={paths.job(table.source, table.lastGoodJob)} className="row-link font-normal">
      <Time value={table.lastGoodAt} show="relative" />
    </Link>
  );
}

export function TableRanking({ tables, nextCursor, empty, trend, range, showsSource }: Props): ReactNode {
  const columns = useMemo(() => columnsFor({ trend, range, showsSource }), [trend, range, showsSource]);
  return (
    <DataTable
      label="Tables"
      columns={columns}
      rows={tables}
      rowId={(table) => `${table.source}/${table.name}`}
      nextCursor={nextCursor}
      defaultSort="-copied"
      empty={empty}
    />
  );
}
