import { and, eq, isNotNull, or } from "drizzle-orm";
import { keyset } from "@/db/paging/keyset";
import { type Page, type PageRequest, pageOf } from "@/db/paging/page";
import { type Purge, purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { assertRole, type Reader } from "@/lib/access";
import { Problem } from "@/lib/problem";
import { describeRequest, type RowCounts, totalOf } from "@/lib/retention/purge";

/** The purge or its undo has been started and has not ended. */
export const isUnfinished = or(eq(purges.status, "running"), eq(purges.undoStatus, "running"));

export interface PurgeItem
  extends Pick<Purge, "id" | "status" | "startedBy" | "startedAt" | "endedAt" | "error" | "undoStatus" | "undoneBy"> {
  source: string;
  what: string;
  deleted: number;
  rows: RowCounts;
  /** Null if there is no archive, or none any more. */
  archiveBytes: number | null;
  archiveExpiresAt: Date | null;
}

export async function findPurge(reader: Reader, id: string): Promise<Purge> {
  assertRole(reader, "admin");
  const [purge] = /^[\w-]{1,64}$/.test(id) ? await store().select().from(purges).where(eq(purges.id, id)) : [];
  if (!purge) throw new Problem("not-found", "There is no such purge. A preview is discarded after a while.");
  return purge;
}

export async function findUnfinishedPurge(sourceId: number): Promise<Purge | undefined> {
  const [purge] = await store()
    .select()
    .from(purges)
    .where(and(eq(purges.sourceId, sourceId), isUnfinished));
  return purge;
}

/** The history of all sources, newest first. */
export function listPurges(reader: Reader, request: PageRequest): Promise<Page<PurgeItem>> {
  assertRole(reader, "admin");
  return pageOf(request, async (after, limit) => {
    const keys = [purges.startedAt, purges.id].map((value) => ({ value, descending: true }));
    const { position, where, orderBy } = keyset(keys, after);
    const rows = await store()
      .select({ purge: purges, position })
      .from(purges)
      .where(and(isNotNull(purges.startedAt), where))
      .orderBy(...orderBy)
      .limit(limit);
    return rows.map((row) => ({ item: toPurgeItem(row.purge), position: row.position }));
  });
}

function toPurgeItem(purge: Purge): PurgeItem {
  const { id, status, startedBy, startedAt, endedAt, error, undoStatus, undoneBy, progress } = purge;
  return {
    ...{ id, status, startedBy, startedAt, endedAt, error, undoStatus, undoneBy },
    source: purge.sourceName,
    what: describeRequest(purge.request),
    deleted: totalOf(progress.deleted),
    rows: progress.deleted,
    archiveBytes: purge.hasArchive ? progress.archiveBytes : null,
    archiveExpiresAt: purge.hasArchive ? purge.archiveExpiresAt : null,
  };
}
