import * as z from "zod";
import { MAIL_SECURITIES } from "@/lib/alerts/channel";
import { urlRefusal } from "@/lib/alerts/webhook-address";
import { ALERT_KINDS } from "@/lib/attention/finding";
import { listSchema, nameSchema, rowIdSchema, textSchema } from "@/lib/input";

const MAX_RECIPIENTS = 50;
const MAX_PORT = 65_535;
const SHORTEST_SECRET = 16;

const addressSchema = z.email({ pattern: z.regexes.html5Email, error: "must be an email address" }).max(254);

const urlSchema = textSchema(2000)
  .trim()
  .superRefine((url, context) => {
    const refusal = urlRefusal(url);
    if (refusal) context.addIssue(refusal);
  });

const anyChannel = z.object({
  /** Left out for a new channel. */
  id: rowIdSchema.optional(),
  name: nameSchema,
  origin: z
    .url({ protocol: /^https?$/ })
    .max(300)
    .optional(),
  kinds: listSchema(z.enum(ALERT_KINDS)).default([]),
  digestHour: z.coerce.number().int().min(0).max(23).optional(),
});

/** A secret that is left out stays as it was. */
export const channelSchema = z.discriminatedUnion("kind", [
  anyChannel.extend({
    kind: z.literal("email"),
    host: textSchema(253)
      .trim()
      .regex(/^[\w.:-]+$/, "must be a host name or an IP address"),
    port: z.coerce.number().int().min(1).max(MAX_PORT),
    security: z.enum(MAIL_SECURITIES),
    user: textSchema(254).optional(),
    password: textSchema(1000).optional(),
    from: z.string().trim().pipe(addressSchema),
    to: textSchema(MAX_RECIPIENTS * 256)
      .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
      .pipe(z.array(addressSchema).min(1, "must name somebody").max(MAX_RECIPIENTS)),
  }),
  anyChannel.extend({ kind: z.literal("slack"), url: urlSchema.optional() }),
  anyChannel.extend({
    kind: z.literal("webhook"),
    url: urlSchema.optional(),
    signingSecret: textSchema(200)
      .min(SHORTEST_SECRET, `must be at least ${SHORTEST_SECRET} characters long`)
      .optional(),
  }),
]);

export type ChannelInput = z.output<typeof channelSchema>;
