import { FINDING_KINDS, type Finding, type FindingKind } from "@/lib/attention/finding";
import { plural } from "@/lib/format";

const MAX_ITEMS = 20;

export type AlertItem = Pick<Finding, "kind" | "source" | "title" | "detail" | "path"> & { since: string | null };

/** One message, as it is stored until every channel has put it in its own form. */
export type Alert = {
  event: "problem" | "recovery" | "digest" | "test";
  title: string;
  summary: string;
  items: AlertItem[];
  /** How many more there were than `items` holds. */
  omitted: number;
  at: string;
};

export function alertOf(heading: Pick<Alert, "event" | "title" | "summary">, findings: Finding[], at: Date): Alert {
  const items = findings.slice(0, MAX_ITEMS).map(({ kind, source, title, detail, path, since }) => {
    return { kind, source, title, detail, path, since: since?.toISOString() ?? null };
  });
  return { ...heading, items, omitted: findings.length - items.length, at: at.toISOString() };
}

/** Findings of one kind that change together share a message, so that 200 failing tables aren't 200 mails. */
export function changeAlert(event: "problem" | "recovery", kind: FindingKind, findings: Finding[], at: Date): Alert {
  const [first, ...others] = findings;
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  const problem = `${first?.title ?? FINDING_KINDS[kind].label}${more}`;
  if (event === "problem") return alertOf({ event, title: problem, summary: "" }, findings, at);
  const summary = `${plural(findings.length, "problem is", "problems are")} over.`;
  const over = findings.map((finding) => ({ ...finding, detail: "" }));
  return alertOf({ event, title: `Recovered: ${problem}`, summary }, over, at);
}

/** The full address of a page. */
export function linkTo(baseUrl: string, path: string): string {
  return baseUrl.replace(/\/$/, "") + path;
}
