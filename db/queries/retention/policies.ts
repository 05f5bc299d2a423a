import { eq } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { DEFAULT_ARCHIVE_DAYS, type RetentionPolicy, retentionPolicies } from "@/db/schema/retention";

export async function findPolicy(db: Executor, sourceId: number): Promise<RetentionPolicy | undefined> {
  const [policy] = await db.select().from(retentionPolicies).where(eq(retentionPolicies.sourceId, sourceId));
  return policy;
}

export async function readArchiveDays(db: Executor, sourceId: number | null): Promise<number> {
  const policy = sourceId === null ? undefined : await findPolicy(db, sourceId);
  return policy?.archiveDays ?? DEFAULT_ARCHIVE_DAYS;
}
