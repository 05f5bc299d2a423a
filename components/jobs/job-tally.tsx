import type { ReactNode } from "react";
import type { JobCounts } from "@/db/queries/jobs/count-jobs";
import { formatExact, plural } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";

const WORTH_SAYING: [JobStatus, string][] = [
  ["running", "running"],
  ["queued", "queued"],
  ["failed", "failed"],
  ["interrupted", "probably interrupted"],
  ["exceptions", "with exceptions"],
  ["cancelled", "cancelled"],
];

type Props = { counts: JobCounts; noun: string; statuses: JobStatus[] | undefined };

/** How many jobs the list holds, and how many of them aren't simply fine. */
export function JobTally({ counts, noun, statuses }: Props): ReactNode {
  const parts = WORTH_SAYING.flatMap(([status, words]) => {
    const count = counts.facets.status.find(({ value }) => value === status)?.count;
    return count && (statuses?.includes(status) ?? true) ? [`${formatExact(count)} ${words}`] : [];
  });
  const verdict = parts.length > 0 ? `: ${parts.join(", ")}` : ", all OK";
  return (
    <>
      <span className="font-medium text-ink">{plural(counts.total, noun)}</span>
      {counts.total > 0 && verdict}
    </>
  );
}
