import { z } from "zod";
import type { Stream } from "@/db/log/log";
import { openLog } from "@/db/log/open-log";
import { findJob, type Job } from "@/db/queries/jobs/find-job";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { copyFiltersSchema } from "@/db/queries/tables/list-copies";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";
import { findTable } from "@/db/queries/tables/table-items";
import type { Reader } from "@/lib/access";
import type { PageKind, ShareablePage } from "@/lib/shares/shareable-pages";
import { ALL_TIME } from "@/lib/time-range";
import { overviewFiltersSchema } from "@/services/overview/overview";

type Names = ShareablePage["names"];

interface PageRules {
  /** The parameters that a link to the page stores. */
  filters: z.ZodObject;
  /** Throws when the thing that the page is about doesn't exist. */
  findSubject?(reader: Reader, names: Names): Promise<unknown>;
  /** The same, for a page that is about one job. */
  findJob?(reader: Reader, names: Names): Promise<Job>;
}

const NO_FILTERS = z.object({});

function jobIn(stream: Stream): PageRules["findJob"] {
  return async (reader, { source = "", id = "" }) => findJob(await openLog(reader, source, stream), id);
}

export const PAGE_RULES: Record<PageKind, PageRules> = {
  overview: { filters: overviewFiltersSchema },
  jobs: { filters: jobFiltersSchema },
  job: { filters: NO_FILTERS, findJob: jobIn("jobs") },
  medic: { filters: jobFiltersSchema },
  run: { filters: NO_FILTERS, findJob: jobIn("medic") },
  tables: { filters: tableFiltersSchema },
  table: {
    filters: copyFiltersSchema.pick({ from: true, to: true, sort: true }),
    findSubject: async (reader, { source = "", id = "" }) => findTable(await openLog(reader, source), id, ALL_TIME),
  },
};
