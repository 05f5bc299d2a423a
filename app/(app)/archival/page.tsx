import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { PipelineChart } from "@/components/archival/pipeline-chart";
import { PipelineNow } from "@/components/archival/pipeline-now";
import { EventTable } from "@/components/events/event-table";
import { ExportLink } from "@/components/filters/export-link";
import { FilterBar } from "@/components/filters/filter-bar";
import { SourcePicker } from "@/components/filters/source-picker";
import { TimeRangePicker } from "@/components/filters/time-range-picker";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { Time } from "@/components/ui/time";
import { openLog } from "@/db/log/open-log";
import { listPegaSources, snapshotFiltersSchema } from "@/db/queries/archival/list-snapshots";
import { readPipeline } from "@/db/queries/archival/pipeline";
import { readPipelineHistory } from "@/db/queries/archival/pipeline-history";
import { eventFiltersSchema } from "@/db/queries/events/event-filters";
import { listEvents } from "@/db/queries/events/list-events";
import { plural } from "@/lib/format";
import { fieldsOf, parseInput } from "@/lib/input";
import { paths } from "@/lib/paths";
import { withQuery } from "@/lib/search-params";
import type { Pipeline } from "@/lib/systems/pega";
import { resolveRange } from "@/lib/time/time-range";

export const metadata = { title: "Archival" };

const DEFAULT_FROM = "now-30d";
const FAILURES_SHOWN = 8;

function Conclusion({ pipeline, isWatched }: { pipeline: Pipeline | null; isWatched: boolean }): ReactNode {
  if (!pipeline)
    return "pr_metadata hasn't been counted yet. Name that table in the source's settings, or import an export.";
  return (
    <>
      <span className="font-medium text-ink">
        {pipeline.total === 0
          ? "Healthy: pr_metadata is empty."
          : `${plural(pipeline.total, "record")} in the pipeline.`}
      </span>{" "}
      {isWatched ? "Last changed" : "Counted"} <Time value={pipeline.at} show="both" />
    </>
  );
}

export default function ArchivalPage({ searchParams }: PageProps<"/archival">): Promise<ReactNode> {
  return guardPage("Archival", async () => {
    const viewer = await requireViewer();
    const { source: names, from = DEFAULT_FROM, to } = parseInput(snapshotFiltersSchema, fieldsOf(await searchParams));
    const sources = await listPegaSources(viewer);
    const chosen = sources.find(({ name }) => names?.includes(name)) ?? sources[0];
    if (!chosen) {
      return (
        <Page title="Archival">
          <EmptyState title="There is no Pega source">An admin can add one in Settings.</EmptyState>
        </Page>
      );
    }

    const log = await openLog(viewer, chosen);
    const pipeline = await readPipeline(log);
    const scope = { source: chosen.name, from, to };
    const failures = { ...scope, category: "failure" };
    return (
      <Page
        title="Archival"
        conclusion={<Conclusion pipeline={pipeline} isWatched={chosen.settings.reads === "table"} />}
        actions={
          <>
            <ButtonLink href={paths.jobs(scope)}>Runs</ButtonLink>
            <ExportLink href={withQuery("/api/v1/archival-snapshots", { ...scope, format: "csv" })} />
          </>
        }
      >
        <FilterBar>
          <TimeRangePicker defaultFrom={DEFAULT_FROM} />
          <SourcePicker sources={sources.map(({ name }) => ({ name }))} current={chosen.name} />
        </FilterBar>
        {pipeline && <PipelineNow source={chosen.name} pipeline={pipeline} />}
        <Panel title="Records in pr_metadata" description="At the end of each period. Empty is healthy." height={300}>
          {async () => <PipelineChart periods={await readPipelineHistory(log, resolveRange(scope))} />}
        </Panel>
        <Panel
          title="Latest failures in PegaRULES.log"
          actions={
            <ButtonLink size="sm" href={paths.events(failures)}>
              Show all
            </ButtonLink>
          }
          flush
        >
          {async () => {
            const page = await listEvents(
              viewer,
              parseInput(eventFiltersSchema, { ...failures, limit: FAILURES_SHOWN }),
            );
            if (page.items.length === 0)
              return <EmptyState title="No failures in this range">Import PegaRULES.log to see them here.</EmptyState>;
            return <EventTable page={{ ...page, nextCursor: null }} />;
          }}
        </Panel>
      </Page>
    );
  });
}
