import * as z from "zod";
import { keyset } from "@/db/paging/keyset";
import { type Page, type PageRequest, pageOf } from "@/db/paging/page";
import { type Share, shares } from "@/db/schema/shares";
import { store } from "@/db/store";
import { assertRole, type Member } from "@/lib/access";
import { pageFilter } from "@/lib/filters";

export const SHARE_STATES = ["open", "expired", "revoked"] as const;

export const shareFiltersSchema = z.object(pageFilter);

type Listed = "id" | "path" | "includesText" | "maker" | "createdAt" | "expiresAt" | "views" | "lastUsedAt";

export interface ShareItem extends Pick<Share, Listed> {
  state: (typeof SHARE_STATES)[number];
  hasPassword: boolean;
}

function stateOf({ revokedAt, expiresAt }: Share): ShareItem["state"] {
  if (revokedAt) return "revoked";
  return expiresAt > new Date() ? "open" : "expired";
}

function toShareItem(share: Share): ShareItem {
  const { id, path, includesText, maker, createdAt, expiresAt, views, lastUsedAt } = share;
  const hasPassword = share.passwordHash !== null;
  return { id, path, state: stateOf(share), includesText, hasPassword, maker, createdAt, expiresAt, views, lastUsedAt };
}

export async function listShares(member: Member, request: PageRequest): Promise<Page<ShareItem>> {
  assertRole(member, "admin");
  return pageOf(request, async (after, limit) => {
    const { position, where, orderBy } = keyset([{ value: shares.id, descending: true }], after);
    const rows = await store()
      .select({ position, share: shares })
      .from(shares)
      .where(where)
      .orderBy(...orderBy)
      .limit(limit);
    return rows.map((row) => ({ position: row.position, item: toShareItem(row.share) }));
  });
}
