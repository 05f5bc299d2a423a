"use client";

import { GitCompareArrows } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { paths } from "@/lib/paths";

export const SelectedJobsContext = createContext<JobItem[]>([]);

/** The ticked rows of the job list, for the buttons beside their count. */
export function useSelectedJobs(): JobItem[] {
  return useContext(SelectedJobsContext);
}

export function CompareSelectedJobs(): ReactNode {
  const [upper, lower, third] = useSelectedJobs();
  if (!upper || !lower || third) return null;
  return (
    <ButtonLink href={paths.compareJobs(lower, upper)}>
      <GitCompareArrows size={14} /> Compare
    </ButtonLink>
  );
}
