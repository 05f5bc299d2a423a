import * as z from "zod";
import { findChannel } from "@/db/queries/alerts/channels";
import { alertDeliveries } from "@/db/schema/alerts";
import { alertOf } from "@/lib/alerts/alert";
import { rowIdSchema } from "@/lib/input";
import { Problem } from "@/lib/problem";
import { defineVerb } from "@/services/verb";
import { attempt } from "./deliver";

/** Sends a message at once, ahead of any that wait, and fails with the reason if it doesn't arrive. */
export const sendTest = defineVerb({
  action: "alert-channel.test",
  role: "admin",
  input: z.object({ id: rowIdSchema }),
  async run({ actor, input, commit }): Promise<void> {
    const channel = await findChannel(actor, input.id);
    const summary = `Alerts for “${channel.name}” will arrive here.`;
    const alert = alertOf({ event: "test", title: "Test message", summary }, [], new Date());
    // Failed until it has gone, so that the queue never picks it up.
    const [delivery] = await commit({ subject: channel.name }, (tx) =>
      tx.insert(alertDeliveries).values({ channelId: channel.id, alert, status: "failed", attempts: 1 }).returning(),
    );
    const error = delivery && (await attempt(channel, delivery));
    if (error) throw new Problem("unavailable", error);
  },
});
