import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { formatSeconds, plural } from "@/lib/format";
import type { JobStatus } from "@/lib/jobs/job-status";

const OUTCOMES: Record<JobStatus, (duration: string | null) => string> = {
  ok: (duration) => (duration ? `Finished in ${duration}` : "Finished"),
  exceptions: (duration) => (duration ? `Finished in ${duration}` : "Finished"),
  failed: (duration) => (duration ? `Failed after ${duration}` : "Failed"),
  cancelled: (duration) => (duration ? `Cancelled after ${duration}` : "Cancelled"),
  interrupted: (duration) => (duration ? `Went silent after ${duration}` : "Went silent"),
  running: () => "Still running",
  queued: () => "Waiting to start",
};

/** What came of a job or a Medic run, in a sentence. */
export function JobConclusion({ job }: { job: JobItem }): ReactNode {
  const outcome = OUTCOMES[job.status](job.seconds ? formatSeconds(job.seconds) : null);
  const time = job.startedAt ?? job.endedAt;
  return (
    <>
      <span className="font-medium text-ink">
        {outcome}
        {job.exceptionCount ? `, with ${plural(job.exceptionCount, "exception")}` : ""}.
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
