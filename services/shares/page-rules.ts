import * as z from "zod";
import { openLog } from "@/db/log/open-log";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { findGroup } from "@/db/queries/exceptions/find-group";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { copyFiltersSchema } from "@/db/queries/tables/copy-filters";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";
import { findTable } from "@/db/queries/tables/table-items";
import type { SharedJob } from "@/db/schema/shares";
import type { Reader } from "@/lib/access";
import type { Names, PageKind } from "@/lib/shares/shareable-pages";
import { ALL_TIME } from "@/lib/time/time-range";
import { overviewFiltersSchema } from "@/services/overview/overview";
import { identifyJob, identifyJobOfException } from "./shared-job";

interface PageRules {
  /** The parameters that a link to the page stores. */
  filters: z.ZodObject;
  /** Throws when the thing that the page is about doesn't exist. */
  findSubject?(reader: Reader, names: Names): Promise<unknown>;
  /** The same, for a page that a job's id names. */
  findJob?(reader: Reader, names: Names): Promise<SharedJob | null>;
}

const NO_FILTERS = z.object({});

export const PAGE_RULES: Record<PageKind, PageRules> = {
  overview: { filters: overviewFiltersSchema },
  jobs: { filters: jobFiltersSchema },
  job: {
    filters: NO_FILTERS,
    findJob: async (reader, { source, id }) => identifyJob(await openLog(reader, source), id),
  },
  medic: { filters: jobFiltersSchema },
  run: {
    filters: NO_FILTERS,
    findJob: async (reader, { source, id }) => identifyJob(await openLog(reader, source, "medic"), id),
  },
  tables: { filters: tableFiltersSchema },
  table: {
    filters: copyFiltersSchema.pick({ from: true, to: true, sort: true }),
    findSubject: async (reader, { source, id }) => findTable(await openLog(reader, source), id, ALL_TIME),
  },
  exception: { filters: NO_FILTERS, findJob: identifyJobOfException },
  group: {
    filters: exceptionFiltersSchema.omit({ group: true }),
    findSubject: (reader, { group }) => findGroup(reader, group, exceptionFiltersSchema.parse({})),
  },
};
