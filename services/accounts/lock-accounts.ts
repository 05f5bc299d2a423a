import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { users } from "@/db/schema/accounts";

/** Until the transaction ends, so that a rule about all accounts can't be broken by two changes at once. Reads go on. */
export async function lockAccounts(tx: Transaction): Promise<void> {
  await tx.execute(sql`lock table ${users} in exclusive mode`);
}
