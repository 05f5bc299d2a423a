import * as z from "zod";
import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { timeField } from "@/app/api/_endpoint/fields";
import { listSourceItems } from "@/services/sources/list-source-items";
import { sourceKindSchema } from "@/services/sources/source-form";

const source = z.object({
  name: z.string(),
  kind: sourceKindSchema,
  origin: z.enum(["environment", "settings", "demo"]),
  location: z.string().nullable(),
  collection: z
    .object({
      isCollecting: z.boolean(),
      endedAt: timeField,
      succeededAt: timeField,
      nextAt: z.date(),
      error: z.string().nullable(),
    })
    .nullable(),
});

export const GET = defineEndpoint({
  summary: "List the sources, with the state of their collection",
  role: "admin",
  response: z.object({ items: z.array(source), nextCursor: z.null() }),
  handle: async ({ member }) => ({ items: await listSourceItems(member), nextCursor: null }),
});
