import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { type Collection, collections } from "@/db/schema/collections";
import { store } from "@/db/store";

export type FailingCollection = Pick<Collection, "sourceId" | "error" | "failingSince" | "succeededAt">;

/** Undefined for a source that has never been written to. */
export async function readCollection(sourceId: number): Promise<Collection | undefined> {
  const [collection] = await store().select().from(collections).where(eq(collections.sourceId, sourceId));
  return collection;
}

/** Those of the sources whose last collection failed. An error can name a host, so it is for members only. */
export function readFailingCollections(sourceIds: number[]): Promise<FailingCollection[]> {
  const { sourceId, error, failingSince, succeededAt } = collections;
  return store()
    .select({ sourceId, error, failingSince, succeededAt })
    .from(collections)
    .where(and(inArray(sourceId, sourceIds), isNotNull(error)));
}
