import { and, eq, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { keyset } from "@/db/paging/keyset";
import { type Page, type PageRequest, pageOf } from "@/db/paging/page";
import { apiTokens, users } from "@/db/schema/accounts";
import { store } from "@/db/store";
import { hasRole, type Member, type Role } from "@/lib/access";
import { pageFilter } from "@/lib/filters";

export const apiTokenFiltersSchema = z.object(pageFilter);

export interface ApiTokenItem {
  id: number;
  name: string;
  owner: string;
  role: Role;
  createdAt: Date;
  lastUsedAt: Date | null;
}

/** What a token may do now: no more than its owner. Needs `users` joined. */
export const effectiveRole = sql<Role>`case when ${users.role} = 'admin' then ${apiTokens.role} else 'viewer' end`;

/** An admin sees and revokes everybody's tokens, a viewer only their own. Needs `users` joined. */
export function tokensOf(member: Member): SQL | undefined {
  return hasRole(member, "admin") ? undefined : eq(users.email, member.name);
}

export function listApiTokens(member: Member, request: PageRequest): Promise<Page<ApiTokenItem>> {
  const { id, name, createdAt, lastUsedAt } = apiTokens;
  return pageOf(request, (after, limit) => {
    const { position, where, orderBy } = keyset([{ value: id, descending: true }], after);
    return store()
      .select({ position, item: { id, name, owner: users.email, role: effectiveRole, createdAt, lastUsedAt } })
      .from(apiTokens)
      .innerJoin(users, eq(users.id, apiTokens.userId))
      .where(and(where, tokensOf(member)))
      .orderBy(...orderBy)
      .limit(limit);
  });
}
