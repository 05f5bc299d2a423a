import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { CompareSelectedJobs } from "@/components/jobs/job-selection";
import { guardPage } from "@/components/ui/guard-page";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { fieldsOf, parseInput } from "@/lib/input";
import { JobsView } from "./jobs-view";

export const metadata = { title: "Jobs" };

export default function JobsPage({ searchParams }: PageProps<"/jobs">): Promise<ReactNode> {
  return guardPage("Jobs", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(jobFiltersSchema, fieldsOf(await searchParams));
    return <JobsView reader={viewer} filters={filters} selection={<CompareSelectedJobs />} />;
  });
}
