import { and, eq, gt, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import {
  exceptionOccurrences as occurrences,
  exceptionTexts as texts,
  exceptionTriage as triage,
} from "@/db/schema/exceptions";
import { store } from "@/db/store";
import { groupStatus, NEW_FOR_MS } from "@/lib/exceptions/group-status";
import { OF_ITS_TEXT } from "./exception-item";
import { readGroupHistories } from "./group-histories";

export interface RisingGroup {
  id: string;
  status: "new" | "regressed";
  /** Class and code alone, so it may go into alerts and public pages. */
  label: string;
  /** When it first appeared, or came back. */
  since: Date;
  /** The source's occurrences since then; for a regressed group, since it was resolved. */
  count: number;
}

/** A source's groups that are new or have regressed, as of the indexer's last pass. It doesn't touch the source. */
export async function readRisingGroups(sourceId: number, now = Date.now()): Promise<RisingGroup[]> {
  const columns = { id: occurrences.groupId, label: texts.label };
  const ofSource = eq(occurrences.sourceId, sourceId);
  const recent = store()
    .select(columns)
    .from(occurrences)
    .innerJoin(texts, OF_ITS_TEXT)
    .leftJoin(triage, eq(triage.groupId, occurrences.groupId))
    .where(and(ofSource, gt(occurrences.at, new Date(now - NEW_FOR_MS)), sql`${triage.decision} is null`));
  const returned = store()
    .select(columns)
    .from(triage)
    .innerJoin(occurrences, and(eq(occurrences.groupId, triage.groupId), gt(occurrences.at, triage.decidedThrough)))
    .innerJoin(texts, OF_ITS_TEXT)
    .where(and(ofSource, eq(triage.decision, "resolved")));
  const candidates = await store()
    .select({ id: sql<string>`group_id`, label: sql<string>`min(label)`, count: sql`count(*)`.mapWith(Number) })
    .from(unionAll(recent, returned).as("candidates"))
    .groupBy(sql`group_id`);
  if (candidates.length === 0) return [];

  const histories = await readGroupHistories(candidates.map(({ id }) => id));
  return candidates.flatMap((group) => {
    const history = histories.get(group.id);
    const status = history && groupStatus(history, now);
    const since = status === "regressed" ? history?.returnedAt : history?.beganAt;
    return since && (status === "new" || status === "regressed") ? [{ ...group, status, since }] : [];
  });
}
