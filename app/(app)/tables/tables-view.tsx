import type { ReactNode } from "react";
import { ExportLink } from "@/components/filters/export-link";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TextSearch } from "@/components/filters/text-search";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { SafetyTally } from "@/components/tables/safety-tally";
import { TableRanking } from "@/components/tables/table-ranking";
import { STATE_LOOKS } from "@/components/tables/table-state-badge";
import { TablesTabs } from "@/components/tables/tables-tabs";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import { listSources } from "@/db/queries/sources";
import { rankTables } from "@/db/queries/tables/list-tables";
import type { TableFilters } from "@/db/queries/tables/table-filters";
import { readTrends } from "@/db/queries/tables/table-trends";
import type { Reader } from "@/lib/access";
import { TABLE_STATES } from "@/lib/tables/table-state";

const NARROWING = ["q", "state", "table", "from", "to"];

type Props = { reader: Reader; filters: TableFilters };

export async function TablesView({ reader, filters }: Props): Promise<ReactNode> {
  const sources = await listSources(reader);
  const ranking = rankTables(reader, filters);
  // The list's own panel tells of a failure, once.
  const rankingIfAny = ranking.catch(() => null);

  const tally = async (): Promise<ReactNode> => {
    const found = await rankingIfAny;
    return found && <SafetyTally tables={found.tables} />;
  };
  const states = async (): Promise<ReactNode> => {
    const tables = (await rankingIfAny)?.tables;
    const options = TABLE_STATES.map((value) => ({
      value,
      label: STATE_LOOKS[value].label,
      count: tables?.filter(({ state }) => state === value).length,
    }));
    return <FacetFilter param="state" label="State" options={options} />;
  };
  const list = async (): Promise<ReactNode> => {
    const found = await ranking;
    const { look, tables } = await readTrends(found, filters);
    return (
      <TableRanking
        tables={tables}
        trend={look}
        nextCursor={found.page.nextCursor}
        range={{ from: filters.from, to: filters.to }}
        showsSource={found.logs.length > 1}
        empty={<NoTables filtered={NARROWING.some((name) => name in filters)} />}
      />
    );
  };

  return (
    <Page
      title="Tables"
      conclusion={
        <Panel bare height={20}>
          {tally}
        </Panel>
      }
      actions={
        <>
          <ExportLink href="/api/v1/recovery-points?format=csv">Export recovery points</ExportLink>
          <ExportLink href="/api/v1/tables?format=csv" />
        </>
      }
    >
      {reader.kind === "member" && (
        <>
          <TablesTabs current="ranking" filters={filters} />
          <FilterBar clears={NARROWING}>
            <TextSearch label="Search tables" />
            <SourcePicker sources={sources.map(({ name }) => ({ name }))} />
            <TimeRangePicker />
            <Panel bare height={32}>
              {states}
            </Panel>
          </FilterBar>
        </>
      )}
      <Panel bare height={0}>
        {async () => <UnavailableSources sources={(await rankingIfAny)?.page.unavailable ?? []} />}
      </Panel>
      <Panel flush height={560}>
        {list}
      </Panel>
    </Page>
  );
}

function NoTables({ filtered }: { filtered: boolean }): ReactNode {
  if (filtered) return <EmptyState title="No tables match">Widen the time range, or clear the filters.</EmptyState>;
  return <EmptyState title="No tables yet">A table appears here once a job has copied it.</EmptyState>;
}
