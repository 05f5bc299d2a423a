import { eq } from "drizzle-orm";
import * as z from "zod";
import { findChannel } from "@/db/queries/alerts/channels";
import { alertChannels } from "@/db/schema/alerts";
import { rowIdSchema } from "@/lib/input";
import { defineVerb } from "@/services/verb";

/** Its deliveries go with it, also those that still wait. */
export const removeChannel = defineVerb({
  action: "alert-channel.remove",
  role: "admin",
  input: z.object({ id: rowIdSchema }),
  async run({ actor, input, commit }): Promise<void> {
    const { id, name } = await findChannel(actor, input.id);
    await commit({ subject: name }, (tx) => tx.delete(alertChannels).where(eq(alertChannels.id, id)));
  },
});
