import * as z from "zod";
import { textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { exportFieldChanges } from "@/db/queries/changes/export-field-changes";
import { fieldChangeFiltersSchema, listFieldChanges } from "@/db/queries/changes/list-field-changes";

export const GET = defineListEndpoint({
  summary: "List field changes, newest first",
  role: "admin",
  name: "field-history",
  query: fieldChangeFiltersSchema,
  item: z.object({
    source: z.string(),
    at: timeField.describe("When CopyStorm logged the change. Ranges and the order go by this."),
    table: textField,
    recordId: textField,
    field: textField,
    oldValue: textField,
    newValue: textField,
    modifiedBy: textField,
    modifiedAt: timeField.describe("When the change was made in Salesforce."),
  }),
  list: (member, filters, _params, signal) => listFieldChanges(member, filters, signal),
  lines: exportFieldChanges,
});
