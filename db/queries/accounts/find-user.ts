import { and, eq, isNull } from "drizzle-orm";
import type { Executor } from "@/db/connection";
import { type User, users } from "@/db/schema/accounts";

export async function findUser(db: Executor, email: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  return user;
}

export async function hasUsers(db: Executor): Promise<boolean> {
  return (await db.$count(users)) > 0;
}

/** False before the first admin is made, and after a recovery from a snapshot. */
export async function hasEnabledUsers(db: Executor): Promise<boolean> {
  return (await db.$count(users, isNull(users.disabledAt))) > 0;
}

export async function findFirstAdmin(db: Executor): Promise<User | undefined> {
  const isAdmin = and(eq(users.role, "admin"), isNull(users.disabledAt));
  const [admin] = await db.select().from(users).where(isAdmin).orderBy(users.id).limit(1);
  return admin;
}
