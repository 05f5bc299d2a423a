import { eq } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { type User, users } from "@/db/schema/accounts";

export async function findUser(db: Executor, email: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  return user;
}

export async function hasUsers(db: Executor): Promise<boolean> {
  return (await db.$count(users)) > 0;
}
