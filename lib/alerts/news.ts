import { hash } from "node:crypto";
import type { Finding, FindingKind } from "@/lib/attention/finding";
import { HOUR } from "@/lib/time/duration";
import { type AlertItem, itemOf } from "./alert";

/** A finding may drop out for a while, as groups do when the index is rebuilt, without being news on its return. */
const FORGET_AFTER = HOUR;

/** What a channel was last told about one finding. */
export type Told = { key: string; item: AlertItem; ongoing: boolean; occurrence: string | null; goneAt: Date | null };

export type News = { problems: AlertItem[]; recoveries: AlertItem[]; told: Told[] };

type Situation = {
  now: Date;
  /** What happened and ended before this is history, and is never announced. */
  listeningSince: Date;
  /** What couldn't be looked for hasn't recovered. */
  unchecked: FindingKind[];
};

/** Compares one source's findings with what a channel already knows of it. */
export function newsOf(before: Told[], findings: Finding[], { now, listeningSince, unchecked }: Situation): News {
  const news: News = { problems: [], recoveries: [], told: [] };
  const present = new Map(findings.map((finding) => [keyOf(finding), finding]));
  const known = new Map(before.map((told) => [told.key, told]));

  for (const [key, finding] of present) {
    const old = known.get(key);
    const { ongoing, occurrence = null } = finding;
    const isFresh = finding.since !== null && finding.since >= listeningSince && old?.occurrence !== occurrence;
    const isNews = !old?.ongoing && (ongoing || isFresh);
    const item = isNews ? itemOf(finding) : old?.item;
    if (!item) continue;
    if (isNews) news.problems.push(item);
    if (old?.ongoing && !ongoing) news.recoveries.push(old.item);
    news.told.push({ key, item, ongoing, occurrence, goneAt: null });
  }

  for (const old of before.filter(({ key }) => !present.has(key))) {
    if (unchecked.includes(old.item.kind)) {
      news.told.push(old);
      continue;
    }
    if (old.ongoing) news.recoveries.push(old.item);
    const goneAt = old.goneAt ?? now;
    if (now.getTime() - goneAt.getTime() < FORGET_AFTER) news.told.push({ ...old, ongoing: false, goneAt });
  }
  return news;
}

/** A subject is a name from the logs, and may be too long for a database key. */
function keyOf({ kind, subject }: Finding): string {
  return `${kind} ${hash("sha256", subject, "base64url")}`;
}
