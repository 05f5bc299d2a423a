import { ALL_KINDS, type Finding } from "@/lib/attention/finding";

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

export function itemOf({ kind, source, title, detail, path, since }: Finding): AlertItem {
  return { kind, source, title, detail, path, since: since?.toISOString() ?? null };
}

export function alertOf(heading: Pick<Alert, "event" | "title" | "summary">, items: AlertItem[], at: Date): Alert {
  const omitted = Math.max(0, items.length - MAX_ITEMS);
  return { ...heading, items: items.slice(0, MAX_ITEMS), omitted, at: at.toISOString() };
}

/** Findings of one kind that change together share a message, so that 200 failing tables aren't 200 mails. */
export function changeAlerts(event: "problem" | "recovery", items: AlertItem[], at: Date): Alert[] {
  return ALL_KINDS.flatMap((kind) => {
    const [first, ...others] = items.filter((item) => item.kind === kind);
    if (!first) return [];
    const title = others.length > 0 ? `${first.title} (and ${others.length} more)` : first.title;
    if (event === "problem") return alertOf({ event, title, summary: "" }, [first, ...others], at);
    const over = [first, ...others].map((item) => ({ ...item, detail: "" }));
    return alertOf({ event, title: `Recovered: ${title}`, summary: "This no longer needs attention." }, over, at);
  });
}

/** The full address of a page. */
export function linkTo(baseUrl: string, path: string): string {
  return baseUrl.replace(/\/$/, "") + path;
}
