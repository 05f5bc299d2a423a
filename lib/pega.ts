export const ARCHIVAL_JOBS = [
  "Archival-CaseCrawler",
  "Archival-CaseCopier",
  "Archival-Indexer",
  "Archival-Purger",
] as const;

export const LOG_CATEGORIES = ["failure", "sample", "completion", "message"] as const;

export type LogCategory = (typeof LOG_CATEGORIES)[number];

/** The values of pyArchiveStatus, in the order of the pipeline. */
export const ARCHIVE_STATUSES = [
  "Archive-Ready",
  "Archived",
  "Archive-External",
  "Archive-Shared",
  "Archive-Failed",
  "Pending-Purge",
  "Indexing-Failed",
] as const;
