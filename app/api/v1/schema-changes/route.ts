import * as z from "zod";
import { textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listSchemaChanges } from "@/db/queries/changes/list-schema-changes";
import { schemaChangeFiltersSchema } from "@/db/queries/changes/schema-change-filters";

export const GET = defineListEndpoint({
  summary: "List schema changes, newest first",
  name: "schema-changes",
  query: schemaChangeFiltersSchema,
  item: z.object({
    source: z.string(),
    id: z.string(),
    at: timeField,
    table: textField,
    status: z.enum(["ok", "failed"]),
    command: textField,
    failure: textField.describe("The root cause in a line."),
    jobId: textField.describe("The job that probably ran the statement, going by time and table."),
    copiedTable: textField.describe("The table as that job's log spells it, if the job copied it."),
  }),
  list: listSchemaChanges,
});
