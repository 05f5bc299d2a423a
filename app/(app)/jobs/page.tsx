import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { previewChosenJobsAction } from "@/app/(app)/retention/actions";
import { CompareSelectedJobs } from "@/components/jobs/job-selection";
import { PurgeSelectedJobs } from "@/components/retention/purge-selected-jobs";
import { guardPage } from "@/components/ui/guard-page";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { hasRole } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { JobsView } from "./jobs-view";

export const metadata = { title: "Jobs" };

export default function JobsPage({ searchParams }: PageProps<"/jobs">): Promise<ReactNode> {
  return guardPage("Jobs", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(jobFiltersSchema, fieldsOf(await searchParams));
    const selection = (
      <>
        <CompareSelectedJobs />
        {hasRole(viewer, "admin") && <PurgeSelectedJobs stream="jobs" action={previewChosenJobsAction} />}
      </>
    );
    return <JobsView reader={viewer} filters={filters} selection={selection} />;
  });
}
