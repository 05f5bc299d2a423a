/** The systems whose logs Stormlog collects and keeps, as opposed to CopyStorm's, which it reads in place. */
export const COLLECTED_KINDS = ["salesforce-bulk", "scribe", "pega", "foresight"] as const;

export type CollectedKind = (typeof COLLECTED_KINDS)[number];

/** A system's own words for the columns of the log shape. It has no word for a figure that it never reports. */
export interface Vocabulary {
  system: string;
  job: string;
  config: string;
  copied?: string;
  failed?: string;
  /** One of what `failed` counts. */
  failure?: string;
}

export const VOCABULARIES: Record<CollectedKind, Vocabulary> = {
  "salesforce-bulk": {
    system: "Salesforce Bulk",
    job: "Bulk job",
    config: "Load",
    copied: "Records succeeded",
    failed: "Records failed",
    failure: "failed record",
  },
  scribe: {
    system: "TIBCO Scribe",
    job: "Execution",
    config: "Solution",
    copied: "Records processed",
    failed: "Records failed",
    failure: "failed record",
  },
  pega: {
    system: "Pega archival",
    job: "Run",
    config: "Task",
    copied: "Cases processed",
    failed: "Cases unsuccessful",
    failure: "unsuccessful case",
  },
  foresight: { system: "Foresight ETL", job: "Run", config: "ETL task" },
};
