import { and, eq, lt, ne, sql } from "drizzle-orm";
import { purges } from "@/db/schema/retention";
import { store } from "@/db/store";
import { BACKGROUND } from "@/lib/access";
import { removeArchive } from "@/services/purge/archive/folder";
import { audit } from "@/services/verb";

/** Removes the archives whose time is up. One that an undo is reading stays until it has ended. */
export async function expireArchives(now: Date): Promise<void> {
  const isExpired = and(
    eq(purges.hasArchive, true),
    lt(purges.archiveExpiresAt, now),
    ne(purges.status, "running"),
    sql`${purges.undoStatus} is distinct from 'running'`,
  );
  for (const { id, sourceName } of await store().select().from(purges).where(isExpired)) {
    await store().transaction(async (tx) => {
      // The row stays locked while the files go, so that no undo starts on half an archive.
      const expired = await tx
        .update(purges)
        .set({ hasArchive: false })
        .where(and(eq(purges.id, id), isExpired));
      if (expired.count === 0) return;
      await removeArchive(id);
      await audit(tx, BACKGROUND, "purge.expire-archive", { subject: sourceName, details: { id } });
    });
  }
}
