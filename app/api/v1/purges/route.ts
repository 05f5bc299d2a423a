import * as z from "zod";
import { figureField, textField, timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listPurges } from "@/db/queries/retention/purges";
import { pageFilter } from "@/lib/filters";

export const GET = defineListEndpoint({
  summary: "List purges, newest first",
  role: "admin",
  name: "purges",
  query: z.object(pageFilter),
  item: z.object({
    id: z.string(),
    source: z.string(),
    status: z.enum(["previewed", "running", "done", "cancelled", "failed"]),
    what: z.string(),
    startedBy: textField,
    startedAt: timeField,
    endedAt: timeField,
    deleted: z.number(),
    rows: z.record(z.string(), z.number()).describe("The rows deleted from each table."),
    error: textField,
    archiveBytes: figureField,
    archiveExpiresAt: timeField,
    undoStatus: z.enum(["running", "done", "failed"]).nullable(),
    undoneBy: textField,
  }),
  list: (member, filters) => listPurges(member, filters),
});
