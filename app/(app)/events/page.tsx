import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { EventFilterBar } from "@/components/events/event-filter-bar";
import { EventTable } from "@/components/events/event-table";
import { ExportLink } from "@/components/filters/export-link";
import { EmptyState } from "@/components/ui/empty-state";
import { guardPage } from "@/components/ui/guard-page";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { eventFiltersSchema, listEventSources } from "@/db/queries/events/event-filters";
import { listEvents } from "@/db/queries/events/list-events";
import { fieldsOf, parseInput } from "@/lib/input";

export const metadata = { title: "Events" };

export default function EventsPage({ searchParams }: PageProps<"/events">): Promise<ReactNode> {
  return guardPage("Events", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(eventFiltersSchema, fieldsOf(await searchParams));
    const sources = await listEventSources(viewer);
    const chosen = sources.filter(({ name }) => filters.source?.includes(name) ?? true);

    return (
      <Page
        title="Events"
        conclusion="Every row of Foresight's ETL log and every archival entry of PegaRULES.log, in a run or not."
        actions={chosen.length > 0 && <ExportLink href="/api/v1/events?format=csv" />}
      >
        <EventFilterBar
          sources={sources.map(({ name }) => ({ name }))}
          showsPega={chosen.some(({ kind }) => kind === "pega")}
          showsForesight={chosen.some(({ kind }) => kind === "foresight")}
        />
        <Panel flush>
          {async () =>
            chosen.length > 0 ? (
              <EventTable sortable page={await listEvents(viewer, filters)} />
            ) : (
              <EmptyState title="Only Foresight and Pega log events">
                Choose such a source above, or add one in Settings.
              </EmptyState>
            )
          }
        </Panel>
      </Page>
    );
  });
}
