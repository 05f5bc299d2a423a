import * as z from "zod";
import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { HIT_KINDS, search } from "@/db/queries/search";
import { searchFilter } from "@/lib/filters";

const hit = z.object({ kind: z.enum(HIT_KINDS), label: z.string(), hint: z.string(), href: z.string() });

export const GET = defineEndpoint({
  summary: "Find jobs, tables, configs and exception groups by id or name",
  query: z.object(searchFilter),
  response: z.object({ items: z.array(hit) }),
  async handle({ member, query }): Promise<{ items: z.output<typeof hit>[] }> {
    const text = query.q?.trim();
    return { items: text ? await search(member, text) : [] };
  },
});
