import { eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import type { Member } from "@/lib/access";

/** Null for somebody who follows their browser's zone. */
export async function readChosenTimeZone({ id }: Member): Promise<string | null> {
  if (id === null) return null;
  const [user] = await store().select({ timeZone: users.timeZone }).from(users).where(eq(users.id, id));
  return user?.timeZone ?? null;
}
