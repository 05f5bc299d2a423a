import { eq } from "drizzle-orm";
import * as z from "zod";
import { keyset } from "@/db/paging/keyset";
import { type Page, pageOf } from "@/db/paging/page";
import { type AlertDelivery, alertChannels, alertDeliveries } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { assertRole, type Member } from "@/lib/access";
import type { Alert } from "@/lib/alerts/alert";
import { pageFilter } from "@/lib/filters";

export const deliveryFiltersSchema = z.object(pageFilter);

export type DeliveryItem = Pick<AlertDelivery, "id" | "status" | "attempts" | "error" | "createdAt" | "sentAt"> &
  Pick<Alert, "event" | "title"> & { channel: string; nextAttemptAt: Date | null; path: string | null };

/** Newest first. */
export async function listDeliveries(
  member: Member,
  filters: z.output<typeof deliveryFiltersSchema>,
): Promise<Page<DeliveryItem>> {
  assertRole(member, "admin");
  return pageOf(filters, async (after, limit) => {
    const order = keyset([{ value: alertDeliveries.id, descending: true }], after);
    const rows = await store()
      .select({ delivery: alertDeliveries, channel: alertChannels.name, position: order.position })
      .from(alertDeliveries)
      .innerJoin(alertChannels, eq(alertChannels.id, alertDeliveries.channelId))
      .where(order.where)
      .orderBy(...order.orderBy)
      .limit(limit);
    return rows.map(({ delivery, channel, position }) => ({ item: toItem(delivery, channel), position }));
  });
}

function toItem({ alert, messageId: _, channelId: __, ...delivery }: AlertDelivery, channel: string): DeliveryItem {
  return {
    ...delivery,
    channel,
    event: alert.event,
    title: alert.title,
    path: alert.items[0]?.path ?? null,
    nextAttemptAt: delivery.status === "pending" ? delivery.nextAttemptAt : null,
  };
}
