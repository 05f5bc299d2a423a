import { and, sql } from "drizzle-orm";
import * as z from "zod";
import { containsText } from "@/db/conditions";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageOf } from "@/db/paging/page";
import { users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { assertRole, type Member, type Role } from "@/lib/access";
import { pageFilter, searchFilter } from "@/lib/filters";

export const USER_STATES = ["active", "invited", "disabled"] as const;

export const userFiltersSchema = z.object({ ...searchFilter, ...pageFilter });

export interface UserItem {
  email: string;
  role: Role;
  /** Somebody whose password was reset is invited again. */
  state: (typeof USER_STATES)[number];
  createdAt: Date;
  lastSignInAt: Date | null;
}

const state = sql<UserItem["state"]>`case
  when ${users.disabledAt} is not null then 'disabled'
  when ${users.passwordHash} is null and ${users.ssoIdentity} is null then 'invited'
  else 'active' end`;

export async function listUsers(member: Member, filters: z.output<typeof userFiltersSchema>): Promise<Page<UserItem>> {
  assertRole(member, "admin");
  const { email, role, createdAt, lastSignInAt } = users;
  return pageOf(filters, (after, limit) => {
    const { position, where, orderBy } = keyset([{ value: email, descending: false }], after);
    return store()
      .select({ position, item: { email, role, state, createdAt, lastSignInAt } })
      .from(users)
      .where(and(where, containsText([email], filters.q)))
      .orderBy(...orderBy)
      .limit(limit);
  });
}
