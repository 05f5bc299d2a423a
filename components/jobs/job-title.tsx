import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { isOwnId, wordsFor } from "@/lib/jobs/words";

/** Scribe's table knows a solution only by this. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** A job without an id of its own goes by its config and its time. */
export function JobTitle({ job }: { job: JobItem }): ReactNode {
  const word = wordsFor([job.system]).job;
  const time = job.startedAt ?? job.endedAt;
  if (isOwnId(job.id) || !time) return `${word} ${job.id}`;
  return (
    <>
      {job.config && !UUID.test(job.config) ? job.config : word} · <Time value={time} />
    </>
  );
}
