import * as z from "zod";
import { textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";

export const GET = defineListEndpoint({
  summary: "List exceptions of jobs and Medic runs, newest job first",
  name: "exceptions",
  query: exceptionFiltersSchema,
  item: z.object({
    source: z.string(),
    stream: z.enum(["jobs", "medic"]),
    jobKey: z.number().describe("Names the job in the address of the traceback."),
    jobId: textField.describe("Null when the job is gone, or the failure lay outside any run."),
    id: z.string(),
    at: timeField,
    table: textField,
    config: textField,
    configId: textField,
    version: textField,
    message: textField.describe("Its first 300 characters."),
    groupId: textField.describe("Null until the exception is indexed."),
    label: textField.describe("Class and fault code alone."),
  }),
  list: listExceptions,
});
