import * as z from "zod";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listSnapshots, snapshotFiltersSchema } from "@/db/queries/archival/list-snapshots";

export const GET = defineListEndpoint({
  summary: "List the counts of Pega's pr_metadata by status, newest first",
  name: "archival-snapshots",
  query: snapshotFiltersSchema,
  item: z.object({
    source: z.string(),
    at: z.date(),
    counts: z.record(z.string(), z.number()).describe("By pyArchiveStatus. None means an empty table: healthy."),
  }),
  list: (member, filters) => listSnapshots(member, filters),
});
