import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { formatSeconds, plural } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";
import { wordsFor } from "@/lib/jobs/words";

const OUTCOMES: Record<JobStatus, (duration: string | null) => string> = {
  ok: (duration) => (duration ? `Finished in ${duration}` : "Finished"),
  exceptions: (duration) => (duration ? `Finished in ${duration}` : "Finished"),
  failed: (duration) => (duration ? `Failed after ${duration}` : "Failed"),
  cancelled: (duration) => (duration ? `Cancelled after ${duration}` : "Cancelled"),
  interrupted: (duration) => (duration ? `Went silent after ${duration}` : "Went silent"),
  running: () => "Still running",
  queued: () => "Waiting to start",
};

function troublesOf({ system, status, failed, exceptionCount }: JobItem): string {
  const { failure } = wordsFor([system]);
  const counts = [failure && failed && plural(failed, failure), exceptionCount && plural(exceptionCount, "exception")];
  const troubles = counts.filter(Boolean).join(" and ") || (status === "exceptions" && "errors");
  return troubles ? `, with ${troubles}` : "";
}

/** What came of a job or a Medic run, in a sentence. */
export function JobConclusion({ job }: { job: JobItem }): ReactNode {
  const outcome = OUTCOMES[job.status](job.seconds ? formatSeconds(job.seconds) : null);
  const time = job.startedAt ?? job.endedAt;
  return (
    <>
      <span className="font-medium text-ink">
        {outcome}
        {troublesOf(job)}.
      </span>
      {time && (
        <>
          {" "}
          {job.startedAt ? "Started" : "Ended"} <Time value={time} show="both" />
        </>
      )}
    </>
  );
}
