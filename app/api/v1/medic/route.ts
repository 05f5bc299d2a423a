import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { jobSchema } from "@/app/api/v1/jobs/job-schema";
import { exportJobs } from "@/db/queries/jobs/export-jobs";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { listJobs } from "@/db/queries/jobs/list-jobs";

export const GET = defineListEndpoint({
  summary: "List Medic runs, newest first",
  name: "medic-runs",
  query: jobFiltersSchema,
  item: jobSchema,
  list: (member, filters) => listJobs(member, filters, "medic"),
  lines: (member, filters) => exportJobs(member, filters, "medic"),
});
