import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { Pager } from "@/components/data-table/pager";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { GridChoice } from "@/components/tables/grid-choice";
import { GridLegend, JobGrid } from "@/components/tables/job-grid";
import { TablesTabs } from "@/components/tables/tables-tabs";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { openLog } from "@/db/log/open-log";
import { listSources } from "@/db/queries/sources";
import { gridFiltersSchema, readTableGrid, type TableGrid } from "@/db/queries/tables/table-grid";
import { formatExact, plural } from "@/lib/format";
import { fieldsOf, parseInput } from "@/lib/input";
import { GRID_FIGURES } from "@/lib/tables/grid-figures";

export const metadata = { title: "Table grid" };

const FIGURES = Object.entries(GRID_FIGURES).map(([value, { label }]) => ({ value, label }));

export default function TableGridPage({ searchParams }: PageProps<"/tables/grid">): Promise<ReactNode> {
  return guardPage("Tables", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(gridFiltersSchema, fieldsOf(await searchParams));
    const sources = (await listSources(viewer)).map(({ name }) => ({ name }));
    const source = filters.source?.[0] ?? sources[0]?.name;
    const grid = source === undefined ? null : await readTableGrid(await openLog(viewer, source), filters);

    return (
      <Page title="Tables" conclusion={conclusionOf(grid)}>
        <TablesTabs current="grid" filters={filters} />
        <FilterBar clears={["q", "from", "to"]}>
          <TextSearch label="Search tables" />
          <SourcePicker sources={sources} current={source} />
          <TimeRangePicker />
          <GridChoice param="config" label="Config" options={grid?.configs ?? []} current={grid?.configId} />
          <GridChoice param="figure" label="Colour by" options={FIGURES} current={filters.figure} />
        </FilterBar>
        <Card flush>
          {grid && grid.rows.length > 0 ? (
            <div className="flex flex-col gap-3 p-4">
              <JobGrid source={grid.source} jobs={grid.jobs} rows={grid.rows} figure={filters.figure} />
              <GridLegend jobs={grid.jobs} />
            </div>
          ) : (
            <EmptyState title="No tables to show">Widen the time range, or choose another config.</EmptyState>
          )}
          <Pager nextCursor={grid?.nextCursor} summary={grid && summaryOf(grid)} />
        </Card>
      </Page>
    );
  });
}

function conclusionOf(grid: TableGrid | null): string {
  if (!grid || grid.tableCount === 0) return "No job here copied a table.";
  const jobs = grid.jobs.length === 1 ? "this job" : `these ${grid.jobs.length} jobs`;
  if (grid.failedCount === 0) return `No table had an exception in ${jobs}.`;
  return `${formatExact(grid.failedCount)} of ${plural(grid.tableCount, "table")} had an exception in ${jobs}.`;
}

function summaryOf({ rows, tableCount }: TableGrid): string {
  const order = "The newest job is on the right, and the next page is older.";
  return rows.length < tableCount
    ? `${order} Search to find ${plural(tableCount - rows.length, "more table")}.`
    : order;
}
