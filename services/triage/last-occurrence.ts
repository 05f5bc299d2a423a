import { eq, sql } from "drizzle-orm";
import { currentSources } from "@/db/exception-index/catch-up";
import { noSuchGroup } from "@/db/queries/exceptions/find-group";
import { exceptionOccurrences as occurrences } from "@/db/schema/exceptions";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";

/** When the group last occurred, as text so that no microsecond is lost. Refuses a group that doesn't exist. */
export async function lastOccurrenceOf(actor: Member, groupId: string): Promise<string | null> {
  await currentSources(actor);
  const [group] = await store()
    .select({ lastAt: sql<string | null>`max(${occurrences.at})::text` })
    .from(occurrences)
    .where(eq(occurrences.groupId, groupId))
    .groupBy(occurrences.groupId);
  if (!group) throw noSuchGroup();
  return group.lastAt;
}
