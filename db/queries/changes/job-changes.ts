import { inRange } from "@/db/conditions";
import type { Log } from "@/db/log/log";
import { schemaChanges } from "@/db/log/shape";
import type { JobItem } from "@/db/queries/jobs/job-item";
import { UNFINISHED_GRACE_MS } from "./job-windows";
import { readSchemaChanges, type SchemaChange } from "./list-schema-changes";

/** A first load runs thousands of statements. The page of schema changes has them all. */
const MOST_CHANGES = 200;

export interface JobChanges {
  /** Newest first. */
  changes: SchemaChange[];
  /** When the job ran, to list everything of that time. */
  from: Date;
  to: Date;
}

/** The schema changes that the job probably made. Null for a job with no start. */
export async function readJobChanges(log: Log, job: JobItem): Promise<JobChanges | null> {
  if (!job.startedAt) return null;
  const end = job.endedAt?.getTime() ?? (job.lastActiveAt ?? job.startedAt).getTime() + UNFINISHED_GRACE_MS;
  const window = { from: job.startedAt, to: new Date(end + 1) };
  const rows = await readSchemaChanges(log, inRange(schemaChanges.at, window), undefined, MOST_CHANGES);
  return { ...window, changes: rows.map((row) => row.item).filter((change) => change.jobId === `${job.id}`) };
}
