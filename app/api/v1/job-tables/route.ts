import * as z from "zod";
import { textField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { jobTableSchema } from "@/app/api/v1/jobs/job-schema";
import { copyFiltersSchema } from "@/db/queries/tables/copy-filters";
import { exportCopies } from "@/db/queries/tables/export-copies";
import { listCopies } from "@/db/queries/tables/list-copies";

export const GET = defineListEndpoint({
  summary: "List what each job did with each table, the newest job first",
  name: "job-tables",
  query: copyFiltersSchema,
  item: z.object({
    source: z.string(),
    job: z.string(),
    config: textField,
    configId: z.string(),
    ...jobTableSchema.shape,
    hadException: z.boolean().describe("Whether an exception of the job names the table."),
  }),
  list: listCopies,
  lines: exportCopies,
});
