import * as z from "zod";
import type { Endpoint } from "@/app/api/_endpoint/endpoint";
import { textField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { findBulkJob } from "@/db/queries/bulk/find-bulk-job";
import { listRecordStatuses, recordFiltersSchema } from "@/db/queries/bulk/list-record-statuses";

export const GET: Endpoint<{ source: string; id: string }> = defineListEndpoint({
  summary: "List the status of each record of a Salesforce bulk job",
  name: "records",
  query: recordFiltersSchema,
  item: z.object({
    batchId: textField.describe("Bulk API 2.0 has no batches."),
    recordId: textField.describe("A failed insert has none."),
    status: z.enum(["Success", "Failed"]),
    created: z.boolean().nullable(),
    errorCode: textField,
    errorMessage: textField,
  }),
  list: async (member, filters, { source, id }) =>
    listRecordStatuses(...(await findBulkJob(member, source, id)), filters),
});
