import { and, getTableColumns, sql } from "drizzle-orm";
import * as z from "zod";
import { containsText, inRange } from "@/db/conditions";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageOf } from "@/db/paging/page";
import { auditEvents } from "@/db/schema/audit";
import { store } from "@/db/store";
import { assertRole, type Member } from "@/lib/access";
import { pageFilter, rangeFilter, searchFilter } from "@/lib/filters";
import { resolveRange } from "@/lib/time/time-range";

export const auditFiltersSchema = z.object({ ...searchFilter, ...rangeFilter, ...pageFilter });

export type AuditEvent = typeof auditEvents.$inferSelect;

export async function listAuditEvents(
  member: Member,
  filters: z.output<typeof auditFiltersSchema>,
): Promise<Page<AuditEvent>> {
  assertRole(member, "admin");
  const { id, at, actor, action, subject, details } = auditEvents;
  const matches = and(
    inRange(at, resolveRange(filters)),
    containsText([actor, action, subject, sql`${details}::text`], filters.q),
  );
  return pageOf(filters, (after, limit) => {
    const { position, where, orderBy } = keyset([{ value: id, descending: true }], after);
    return store()
      .select({ position, item: getTableColumns(auditEvents) })
      .from(auditEvents)
      .where(and(where, matches))
      .orderBy(...orderBy)
      .limit(limit);
  });
}
