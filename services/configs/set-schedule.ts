import { configSettings } from "@/db/schema/watching";
import { textSchema } from "@/lib/input";
import { nextRun } from "@/lib/retention/schedule";
import { DAY, MINUTE, parseDuration, SECOND } from "@/lib/time/duration";
import { timeZoneSchema } from "@/lib/time/time-zone";
import { defineVerb } from "@/services/verb";
import { configReference, findConfig } from "./find-config";

const graceSchema = textSchema(16)
  .transform((text) => parseDuration(text) ?? 0)
  .refine((grace) => grace >= MINUTE && grace <= 30 * DAY, "must be from 1m to 30d, with its unit");

/** Judges a config by a cron schedule and a grace time or, given no schedule, by its learned rhythm again. */
export const setSchedule = defineVerb({
  action: "config.set-schedule",
  role: "admin",
  input: configReference.extend({
    cron: textSchema(200).trim().optional(),
    timeZone: timeZoneSchema.default("UTC"),
    grace: graceSchema.default(30 * MINUTE),
  }),
  async run({ actor, input, commit }): Promise<void> {
    // Refuses an expression that is malformed or never comes round.
    if (input.cron) nextRun({ every: "cron", cron: input.cron, timeZone: input.timeZone }, new Date());
    const { key, subject } = await findConfig(actor, input);
    const schedule = input.cron
      ? { cron: input.cron, timeZone: input.timeZone, graceSeconds: Math.round(input.grace / SECOND) }
      : { cron: null, timeZone: null, graceSeconds: null };
    await commit({ subject, details: schedule }, (tx) =>
      tx
        .insert(configSettings)
        .values({ ...key, ...schedule })
        .onConflictDoUpdate({ target: [configSettings.sourceId, configSettings.configId], set: schedule }),
    );
  },
});
