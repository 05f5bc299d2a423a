import { DAY } from "@/lib/time/duration";

/** How long something that happened, and is over, stays on the overview. */
export const RECENT = DAY;

type Kind = {
  label: string;
  /** Whether data goes uncopied for as long as it lasts. */
  critical: boolean;
  /** False for what is only worth a look on the overview. */
  alerts: boolean;
};

/** Everything that can need attention, the most urgent first. */
export const FINDING_KINDS = {
  "source-unreachable": { label: "A source is unreachable", critical: true, alerts: true },
  overdue: { label: "A config is overdue", critical: true, alerts: true },
  "job-failed": { label: "A job fails or is interrupted", critical: true, alerts: true },
  "table-failing": { label: "A table keeps failing", critical: true, alerts: true },
  "collection-failing": { label: "A collection fails", critical: true, alerts: true },
  "api-budget": { label: "The API budget is nearly spent", critical: false, alerts: true },
  "ddl-failed": { label: "A schema change fails", critical: false, alerts: true },
  "deletion-spike": { label: "Deletions spike", critical: false, alerts: true },
  "group-regressed": { label: "A resolved exception returns", critical: false, alerts: true },
  "group-new": { label: "An exception is new", critical: false, alerts: true },
  "purge-failed": { label: "A scheduled purge fails", critical: false, alerts: true },
  "archival-failed": { label: "Pega has records that failed to archive", critical: false, alerts: true },
  "archival-backlog": { label: "Pega's archival backlog grows", critical: false, alerts: true },
  "too-long": { label: "A job runs far too long", critical: false, alerts: false },
  overlap: { label: "Jobs of one config overlap", critical: false, alerts: false },
  "missing-tables": { label: "A job lacks its usual tables", critical: false, alerts: false },
  "medic-stuck": { label: "A Medic run is stuck", critical: false, alerts: false },
} as const satisfies Record<string, Kind>;

export type FindingKind = keyof typeof FINDING_KINDS;

export const ALL_KINDS = Object.keys(FINDING_KINDS) as FindingKind[];
export const ALERT_KINDS = ALL_KINDS.filter((kind) => FINDING_KINDS[kind].alerts);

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
  /** True for a state, which has a recovery; false for something that happened. */
  ongoing: boolean;
  /** Changes when the same thing happens to the same subject again, and is worth another alert. */
  occurrence?: string;
  since: Date | null;
  /** The page with the evidence. */
  path: string;
};

export function isCritical({ kind, ongoing }: Finding): boolean {
  return ongoing && FINDING_KINDS[kind].critical;
}

export function byUrgency(a: Finding, b: Finding): number {
  return (
    Number(isCritical(b)) - Number(isCritical(a)) ||
    ALL_KINDS.indexOf(a.kind) - ALL_KINDS.indexOf(b.kind) ||
    a.title.localeCompare(b.title)
  );
}

/** An `occurrence` for something that may happen in every job, and so should be told at most once a day. */
export function onceADay(at: Date): string {
  return String(Math.floor(Number(at) / DAY));
}
