// Both checks fail if the source is gone, or if this process stalled past its lease and another has written since.
import { and, eq, exists, isNull, or, type SQL } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { type Collection, collections } from "@/db/schema/collections";
import { sources } from "@/db/schema/sources";
import { Problem } from "@/lib/problem";

/** Changes the source's row if it is still as `state` has it, and keeps it locked for the transaction. */
export async function claim(tx: Transaction, state: Collection, changes: Partial<Collection>): Promise<Collection> {
  const isOurs = state.draft === null ? isNull(collections.draft) : eq(collections.draft, state.draft);
  const [claimed] = await tx
    .update(collections)
    .set({ published: state.published, ...changes })
    .where(and(isAtRevision(tx, state), isOurs))
    .returning();
  if (!claimed) throw takenOver();
  return claimed;
}

/** Unlike a claim, it doesn't wait for the page that is being written, which may be the draft's first. */
export async function assertStillWriter(tx: Transaction, state: Collection, draftId: string): Promise<void> {
  const isOurs = or(isNull(collections.draft), eq(collections.draft, draftId));
  if ((await tx.$count(collections, and(isAtRevision(tx, state), isOurs))) === 0) throw takenOver();
}

function isAtRevision(tx: Transaction, { sourceId, published }: Collection): SQL | undefined {
  const sourceExists = exists(tx.select().from(sources).where(eq(sources.id, sourceId)));
  return and(eq(collections.sourceId, sourceId), eq(collections.published, published), sourceExists);
}

function takenOver(): Problem {
  return new Problem("conflict", "The source was removed, or another process took it over. Try again.");
}
