export const JOB_STATUSES = ["ok", "exceptions", "failed", "interrupted", "cancelled", "running", "queued"] as const;

export type JobStatus = (typeof JOB_STATUSES)[number];
