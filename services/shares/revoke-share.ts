import { eq } from "drizzle-orm";
import * as z from "zod";
import { shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import { rowIdSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";

export const revokeShare = defineVerb({
  action: "share.revoke",
  role: "admin",
  input: z.object({ id: rowIdSchema }),
  async run({ input: { id }, commit }): Promise<void> {
    const [share] = await store().select().from(shares).where(eq(shares.id, id));
    if (!share) throw new Problem("not-found", "There is no such share link.");
    if (share.revokedAt) return;
    await commit({ subject: share.path, details: { id, maker: share.maker } }, (tx) =>
      tx.update(shares).set({ revokedAt: new Date() }).where(eq(shares.id, id)),
    );
  },
});
