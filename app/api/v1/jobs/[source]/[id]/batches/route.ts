import * as z from "zod";
import type { Endpoint } from "@/app/api/_endpoint/endpoint";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { findBulkJob } from "@/db/queries/bulk/find-bulk-job";
import { listBatches } from "@/db/queries/bulk/list-batches";
import { pageFilter } from "@/lib/filters";

export const GET: Endpoint<{ source: string; id: string }> = defineListEndpoint({
  summary: "List the status of each batch of a Salesforce bulk job",
  name: "batches",
  query: z.object(pageFilter),
  item: z.object({
    batchId: z.string(),
    state: z.string(),
    stateMessage: textField,
    createdAt: timeField,
    modifiedAt: timeField,
    processed: figureField.describe("Includes the failed records."),
    failed: figureField,
    processingMs: figureField,
  }),
  list: async (member, request, { source, id }) => listBatches(...(await findBulkJob(member, source, id)), request),
});
