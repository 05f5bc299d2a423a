import { eq } from "drizzle-orm";
import { savedViews } from "@/db/schema/saved-views";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";

export type SavedView = Pick<typeof savedViews.$inferSelect, "id" | "name" | "path">;

export async function listSavedViews({ id: userId }: Member): Promise<SavedView[]> {
  if (userId === null) return [];
  const { id, name, path } = savedViews;
  return store().select({ id, name, path }).from(savedViews).where(eq(savedViews.userId, userId)).orderBy(id);
}
