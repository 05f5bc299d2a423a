import * as z from "zod";
import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { countJobsByTable } from "@/db/queries/jobs/count-by-table";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";

export const GET = defineEndpoint({
  summary: "Count the filtered jobs that touched each table",
  query: jobFiltersSchema,
  response: z.object({ items: z.array(z.object({ value: z.string().describe("The table."), count: z.number() })) }),
  handle: async ({ member, query }) => ({ items: await countJobsByTable(member, query) }),
});
