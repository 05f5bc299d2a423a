import { type Alert, linkTo } from "./alert";

/** Slack refuses a section of over 3,000 characters, and an escaped one may take five. */
const MAX_PART_LENGTH = 200;

const ICONS: Record<Alert["event"], string> = {
  problem: ":red_circle:",
  recovery: ":white_check_mark:",
  digest: ":newspaper:",
  test: ":wave:",
};

/** The body for an incoming webhook. `text` is what notifications show, and all that Slack's imitators read. */
export function slackBody(alert: Alert, baseUrl: string): string {
  const link = (path: string, words: string): string => `<${linkTo(baseUrl, path)}|${plain(words)}>`;
  const heading = `${ICONS[alert.event]} *${link(alert.items.length === 1 ? (alert.items[0]?.path ?? "/") : "/", alert.title)}*`;
  const paragraphs = [
    `${heading}\n${plain(alert.summary)}`,
    ...alert.items.map((item) => `${link(item.path, item.title)} (${plain(item.source)})\n${plain(item.detail)}`),
    ...(alert.omitted > 0 ? [link("/", `and ${alert.omitted} more`)] : []),
  ];
  const blocks = paragraphs.map((text) => ({
    type: "section",
    text: { type: "mrkdwn", text: text.trim(), verbatim: true },
  }));
  return JSON.stringify({ text: heading, blocks });
}

/** A table named `<!channel>` must not ring everybody's phone. */
function plain(text: string): string {
  return text.slice(0, MAX_PART_LENGTH).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
