import * as z from "zod";
import { configSettings } from "@/db/schema/watching";
import { WATCHES } from "@/lib/attention/config-health";
import { defineVerb } from "@/services/verb";
import { configReference, findConfig } from "./find-config";

/** Pauses, retires or resumes the watching of a config. The config itself runs on, or not, as before. */
export const setWatch = defineVerb({
  action: "config.set-watch",
  role: "admin",
  input: configReference.extend({ watch: z.enum(WATCHES) }),
  async run({ actor, input, commit }): Promise<void> {
    const { key, subject } = await findConfig(actor, input);
    const change = { watch: input.watch, watchChangedAt: new Date() };
    await commit({ subject, details: { watch: input.watch } }, (tx) =>
      tx
        .insert(configSettings)
        .values({ ...key, ...change })
        .onConflictDoUpdate({ target: [configSettings.sourceId, configSettings.configId], set: change }),
    );
  },
});
