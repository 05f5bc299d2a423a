import { readCollection } from "@/db/queries/collections";
import type { Source } from "@/db/schema/sources";
import type { CollectionStatus } from "@/lib/sources/source-item";
import { isLeased } from "@/services/background/lease";
import { readableSecrets, systemOf, takesOnlyFiles } from "./source-settings";
import { writeLeaseOf } from "./write-lease";

/** Null for a source that only takes files, or is read in place. */
export async function readCollectionStatus(source: Source): Promise<CollectionStatus | null> {
  if (takesOnlyFiles(source)) return null;
  const [collection, isWritten] = await Promise.all([readCollection(source.id), isLeased(writeLeaseOf(source))]);
  const { startedAt = null, endedAt = null, succeededAt = null, error = null, nextAt = new Date() } = collection ?? {};

  const isUnfinished = startedAt !== null && (endedAt === null || startedAt > endedAt);
  return { isCollecting: isUnfinished && isWritten, endedAt, succeededAt, nextAt, error };
}

/** How much of its vendor's allowance of calls the source has used, for a system that has one. */
export async function describeUse(source: Source): Promise<string | undefined> {
  const collection = await readCollection(source.id);
  const system = systemOf(source);
  const { data: settings } = system.settings.safeParse({ ...source.settings, ...readableSecrets(source) });
  return settings && system.describeUse?.(settings, collection?.watermark ?? null);
}
