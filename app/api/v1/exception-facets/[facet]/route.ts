import * as z from "zod";
import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { readFacet } from "@/db/queries/exceptions/shares";
import { DIMENSIONS, type Facet } from "@/lib/exceptions/shares";
import { parseInput } from "@/lib/input";

export const GET: Endpoint<{ facet: string }> = defineEndpoint({
  summary: "Count exceptions by table, config or version",
  query: exceptionFiltersSchema,
  response: z.object({ items: z.array(z.object({ value: z.string(), label: z.string(), count: z.number() })) }),
  async handle({ member, query, params }): Promise<{ items: Facet }> {
    const { facet } = parseInput(z.object({ facet: z.enum(DIMENSIONS) }), params);
    return { items: await readFacet(member, query, facet) };
  },
});
