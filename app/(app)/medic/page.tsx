import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { JobsView } from "@/app/(app)/jobs/jobs-view";
import { previewChosenJobsAction } from "@/app/(app)/retention/actions";
import { StuckRuns } from "@/components/medic/stuck-runs";
import { PurgeSelectedJobs } from "@/components/retention/purge-selected-jobs";
import { guardPage } from "@/components/ui/guard-page";
import { Panel } from "@/components/ui/panel";
import { readEachLog } from "@/db/log/open-log";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { findStuckRuns } from "@/db/queries/medic/stuck-runs";
import { hasRole } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";

export const metadata = { title: "Medic" };

export default function MedicPage({ searchParams }: PageProps<"/medic">): Promise<ReactNode> {
  return guardPage("Medic", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(jobFiltersSchema, fieldsOf(await searchParams));
    const stuck = (
      <Panel bare quiet height={0}>
        {async () => {
          const { results } = await readEachLog(viewer, { source: filters.source, stream: "medic" }, (log) =>
            findStuckRuns(log),
          );
          return <StuckRuns runs={results.flat()} />;
        }}
      </Panel>
    );
    const selection = hasRole(viewer, "admin") && <PurgeSelectedJobs stream="medic" action={previewChosenJobsAction} />;
    return <JobsView reader={viewer} filters={filters} stream="medic" callout={stuck} selection={selection} />;
  });
}
