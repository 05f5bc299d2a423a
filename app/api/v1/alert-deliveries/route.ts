import * as z from "zod";
import { textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { deliveryFiltersSchema, listDeliveries } from "@/db/queries/alerts/deliveries";

export const GET = defineListEndpoint({
  summary: "List the alerts that were sent, are waiting or have failed, newest first",
  role: "admin",
  name: "alert-deliveries",
  query: deliveryFiltersSchema,
  item: z.object({
    id: z.number(),
    createdAt: z.date(),
    channel: z.string(),
    event: z.enum(["problem", "recovery", "digest", "test"]),
    title: z.string(),
    path: textField.describe("The page with the evidence."),
    status: z.enum(["pending", "sent", "failed"]),
    attempts: z.number(),
    sentAt: timeField,
    nextAttemptAt: timeField,
    error: textField,
  }),
  list: listDeliveries,
});
