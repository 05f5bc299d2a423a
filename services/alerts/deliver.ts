import { and, eq, inArray, lt, lte, min, ne, type SQL, sql } from "drizzle-orm";
import { type AlertChannel, type AlertDelivery, alertChannels, alertDeliveries } from "@/db/schema/alerts";
import { store } from "@/db/store";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/time/duration";
import { sendAlert } from "./send-alert";
import { describeFailure, Refusal } from "./send-failure";

const FIRST_RETRY = 30 * SECOND;
const SLOWEST_RETRY = HOUR / 2;
const GIVE_UP_AFTER = DAY;
/** Longer than any attempt takes. If its process dies, the delivery falls due again after this. */
const CLAIM = 5 * MINUTE;
const KEPT_FOR = 90 * DAY;

function fromNow(ms: number): SQL {
  return sql`now() + make_interval(secs => ${ms / SECOND})`;
}

/** Sends what is due. Channels go side by side, so a dead one holds up no other. */
export async function deliverDue(signal: AbortSignal): Promise<void> {
  const channels = await store().select().from(alertChannels);
  await Promise.all(
    channels.map(async (channel) => {
      while (!signal.aborted) {
        const delivery = await claimNext(channel);
        if (!delivery) return;
        await attempt(channel, delivery);
      }
    }),
  );
}

/** Only a channel's oldest waiting delivery can be claimed, so a recovery never overtakes its problem. */
async function claimNext(channel: AlertChannel): Promise<AlertDelivery | undefined> {
  const { id, channelId, status, attempts, nextAttemptAt } = alertDeliveries;
  const isPending = and(eq(channelId, channel.id), eq(status, "pending"));
  const oldest = store()
    .select({ id: min(id) })
    .from(alertDeliveries)
    .where(isPending);
  const [delivery] = await store()
    .update(alertDeliveries)
    .set({ attempts: sql`${attempts} + 1`, nextAttemptAt: fromNow(CLAIM) })
    .where(and(inArray(id, oldest), isPending, lte(nextAttemptAt, sql`now()`)))
    .returning();
  return delivery;
}

/** Tries once and records the outcome. Answers what went wrong, or null. */
export async function attempt(channel: AlertChannel, delivery: AlertDelivery): Promise<string | null> {
  const record = store().update(alertDeliveries);
  const isThisOne = eq(alertDeliveries.id, delivery.id);
  try {
    await sendAlert(channel, delivery);
  } catch (failure) {
    const error = describeFailure(failure);
    const isTooOld = Date.now() - delivery.createdAt.getTime() > GIVE_UP_AFTER;
    const isFinal = failure instanceof Refusal || isTooOld || delivery.alert.event === "test";
    const nextAttemptAt = fromNow(Math.min(FIRST_RETRY * 2 ** (delivery.attempts - 1), SLOWEST_RETRY));
    await record.set({ status: isFinal ? "failed" : "pending", error, nextAttemptAt }).where(isThisOne);
    return error;
  }
  await record.set({ status: "sent", error: null, sentAt: new Date() }).where(isThisOne);
  return null;
}

export async function dropOldDeliveries(): Promise<void> {
  const isOld = lt(alertDeliveries.createdAt, new Date(Date.now() - KEPT_FOR));
  await store()
    .delete(alertDeliveries)
    .where(and(isOld, ne(alertDeliveries.status, "pending")));
}
