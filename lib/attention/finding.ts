export type Severity = "critical" | "warning";

type Kind = {
  label: string;
  severity: Severity;
  /** False for what is only worth a look on the overview. */
  alerts: boolean;
  /** False for something that happened, as opposed to a state: it fades from the overview and has no recovery. */
  recovers: boolean;
};

/** Everything that can need attention, the most urgent first. */
export const FINDING_KINDS = {
  "source-unreachable": { label: "A source is unreachable", severity: "critical", alerts: true, recovers: true },
  overdue: { label: "A config is overdue", severity: "critical", alerts: true, recovers: true },
  "job-failed": { label: "A job fails or is interrupted", severity: "critical", alerts: true, recovers: true },
  "table-failing": { label: "A table keeps failing", severity: "critical", alerts: true, recovers: true },
  "collection-failing": { label: "A collection fails", severity: "critical", alerts: true, recovers: true },
  "api-budget": { label: "The API budget is nearly spent", severity: "warning", alerts: true, recovers: true },
  "ddl-failed": { label: "A schema change fails", severity: "warning", alerts: true, recovers: false },
  "deletion-spike": { label: "Deletions spike", severity: "warning", alerts: true, recovers: false },
  "group-regressed": { label: "A resolved exception returns", severity: "warning", alerts: true, recovers: false },
  "group-new": { label: "An exception is new", severity: "warning", alerts: true, recovers: false },
  "purge-failed": { label: "A scheduled purge fails", severity: "warning", alerts: true, recovers: true },
  "too-long": { label: "A job runs far too long", severity: "warning", alerts: false, recovers: true },
  overlap: { label: "Jobs of one config overlap", severity: "warning", alerts: false, recovers: true },
  "missing-tables": { label: "A job lacks its usual tables", severity: "warning", alerts: false, recovers: true },
  "medic-stuck": { label: "A Medic run is stuck", severity: "warning", alerts: false, recovers: true },
} as const satisfies Record<string, Kind>;

export type FindingKind = keyof typeof FINDING_KINDS;

/**
 * One thing that needs attention, for the overview and the alerts alike. Its words go to mail, chat and share links,
 * so they never quote an exception message, a statement or a directory.
 */
export type Finding = {
  kind: FindingKind;
  source: string;
  /** What it is about. With kind and source it names the finding for as long as that lasts. */
  subject: string;
  title: string;
  detail: string;
  since: Date | null;
  /** The page with the evidence. */
  path: string;
};

export function findingKey({ kind, source, subject }: Finding): string {
  return JSON.stringify([source, kind, subject]);
}
