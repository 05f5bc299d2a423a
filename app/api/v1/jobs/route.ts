import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { exportJobs } from "@/db/queries/jobs/export-jobs";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";
import { jobSchema } from "./job-schema";

export const GET = defineListEndpoint({
  summary: "List jobs, newest first",
  name: "jobs",
  query: jobFiltersSchema,
  item: jobSchema,
  list: (member, filters) => listJobs(member, filters),
  lines: (member, filters) => exportJobs(member, filters, "jobs"),
});
