import { eq, sql } from "drizzle-orm";
import { exceptionOccurrences as occurrences, exceptionTriage as triage } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import type { GroupHistory } from "@/lib/exceptions/group-status";

export type Triage = Omit<typeof triage.$inferSelect, "groupId" | "decidedThrough">;

/** What decides each group's status. That spans all sources and all time, so that no filter changes it. */
export async function readGroupHistories(groupIds: string[]): Promise<Map<string, GroupHistory>> {
  const firstOccurrence = sql`select min(${occurrences.at}) from ${occurrences} where ${occurrences.groupId} = wanted.id`;
  const rows = await store()
    .select({
      id: sql<string>`wanted.id`,
      decision: triage.decision,
      beganAt: sql`(${firstOccurrence})`.mapWith(occurrences.at),
      returnedAt: sql`(${firstOccurrence} and ${occurrences.at} > ${triage.decidedThrough})`.mapWith(occurrences.at),
    })
    .from(sql`unnest(${`{${groupIds}}`}::text::text[]) as wanted (id)`)
    .leftJoin(triage, sql`${triage.groupId} = wanted.id`);
  return new Map(rows.map(({ id, ...history }) => [id, history]));
}

export async function readTriage(groupId: string): Promise<Triage | null> {
  const [row] = await store().select().from(triage).where(eq(triage.groupId, groupId));
  return row ?? null;
}
