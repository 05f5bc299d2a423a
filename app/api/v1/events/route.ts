import * as z from "zod";
import { textField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { eventFiltersSchema } from "@/db/queries/events/event-filters";
import { MESSAGE_LENGTH } from "@/db/queries/events/event-item";
import { listEvents } from "@/db/queries/events/list-events";

export const GET = defineListEndpoint({
  summary: "List Foresight's log rows and Pega's archival log entries, newest first",
  name: "events",
  query: eventFiltersSchema,
  item: z.object({
    source: z.string(),
    id: z.string(),
    at: z.date(),
    job: textField.describe("The run that it belongs to."),
    operation: z.string(),
    category: textField,
    user: textField,
    success: z.boolean().nullable(),
    objectId: textField,
    objectName: textField,
    message: textField.describe(`Its first ${MESSAGE_LENGTH} characters.`),
    fields: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
      .describe("Foresight's user fields, or Pega's level, logger and thread."),
  }),
  list: (member, filters) => listEvents(member, filters),
});
