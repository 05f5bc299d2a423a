import * as z from "zod";
import { textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { groupFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { listGroups } from "@/db/queries/exceptions/list-groups";
import { GROUP_STATUSES } from "@/lib/exceptions/group-status";

export const GET = defineListEndpoint({
  summary: "List exception groups, those that need attention first",
  name: "exception-groups",
  query: groupFiltersSchema,
  item: z.object({
    id: z.string(),
    title: z.string(),
    label: z.string().describe("Class and fault code alone, with no text of the message."),
    status: z.enum(GROUP_STATUSES).nullable(),
    source: textField.describe("Null if its occurrences come from several."),
    count: z.number().describe("Occurrences that match the filters."),
    firstSeen: timeField,
    lastSeen: timeField,
  }),
  list: async (member, filters) => {
    const { page } = await listGroups(member, filters);
    return { ...page, items: page.items.map(({ trend, beganAt, table, severalTables, ...group }) => group) };
  },
});
