import { formatInstant } from "@/lib/time/format-time";
import { type Alert, type AlertItem, linkTo } from "./alert";

const MAX_SUBJECT_LENGTH = 200;

/** Plain text only, so that no name from a log can become markup. */
export function mailOf(alert: Alert, baseUrl: string, zone: string): { subject: string; text: string } {
  function paragraph(item: AlertItem): string {
    const since = item.since && `Since ${formatInstant(item.since, zone)}`;
    const lines = [`${item.title} (${item.source})`, item.detail, since, linkTo(baseUrl, item.path)];
    return lines.flatMap((line) => (line ? [oneLine(line)] : [])).join("\n");
  }

  const paragraphs = [
    alert.summary,
    ...alert.items.map(paragraph),
    alert.omitted > 0 ? `And ${alert.omitted} more.` : "",
    `-- \nStormlog, ${formatInstant(alert.at, zone)}\n${linkTo(baseUrl, "/")}`,
  ];
  return {
    subject: `[Stormlog] ${oneLine(alert.title).slice(0, MAX_SUBJECT_LENGTH)}`,
    text: `${paragraphs.filter(Boolean).join("\n\n")}\n`,
  };
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}
