import type { ReactNode } from "react";
import type * as z from "zod";
import { ExportLink } from "@/components/filters/export-link";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { CopyTable } from "@/components/tables/copy-table";
import { RecoveryPoint, StreakNotice } from "@/components/tables/recovery-point";
import { TableCharts } from "@/components/tables/table-charts";
import { TableStateBadge } from "@/components/tables/table-state-badge";
import { TableStats } from "@/components/tables/table-stats";
import { ButtonLink } from "@/components/ui/button";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { openLog } from "@/db/log/open-log";
import { readChangeMarkers } from "@/db/queries/changes/change-markers";
import { copyFiltersSchema } from "@/db/queries/tables/copy-filters";
import { listCopies } from "@/db/queries/tables/list-copies";
import { findTable } from "@/db/queries/tables/table-items";
import { readTableSeries } from "@/db/queries/tables/table-series";
import type { Reader } from "@/lib/access";
import { paths } from "@/lib/paths";
import { withQuery } from "@/lib/search-params";
import { resolveRange } from "@/lib/time/time-range";

const COPIES_ON_A_PAGE = 25;

export const tableViewSchema = copyFiltersSchema.pick({ from: true, to: true, sort: true, cursor: true });

type Props = {
  reader: Reader;
  source: string;
  name: string;
  filters: z.output<typeof tableViewSchema>;
};

export function TableView({ reader, source, name, filters }: Props): Promise<ReactNode> {
  return guardPage(name, async () => {
    const range = resolveRange(filters);
    const log = await openLog(reader, source);
    const table = await findTable(log, name, range);
    const carried = { source, from: filters.from, to: filters.to };
    const isMember = reader.kind === "member";

    const charts = async (): Promise<ReactNode> => {
      const [series, markers] = await Promise.all([
        readTableSeries(log, table, range),
        readChangeMarkers(log, range, name),
      ]);
      return <TableCharts source={source} series={series} markers={markers} />;
    };
    const copies = async (): Promise<ReactNode> => (
      <CopyTable
        page={await listCopies(reader, { ...filters, source: [source], table: [name], limit: COPIES_ON_A_PAGE })}
      />
    );

    return (
      <Page
        title={name}
        badge={<TableStateBadge state={table.state} />}
        breadcrumb={[
          { label: "Tables", href: paths.tables({ ...carried, source: null }) },
          { label: source, href: paths.tables(carried) },
        ]}
        conclusion={<RecoveryPoint table={table} />}
        actions={
          <>
            {isMember && <TimeRangePicker />}
            {isMember && <ButtonLink href={paths.exceptions({ ...carried, table: name })}>Exceptions</ButtonLink>}
          </>
        }
      >
        <StreakNotice table={table} />
        <TableStats table={table} />
        <Panel bare height={480}>
          {charts}
        </Panel>
        <Panel
          flush
          title="Jobs that copied it"
          height={400}
          actions={
            isMember && <ExportLink href={withQuery("/api/v1/job-tables", { source, table: name, format: "csv" })} />
          }
        >
          {copies}
        </Panel>
      </Page>
    );
  });
}
