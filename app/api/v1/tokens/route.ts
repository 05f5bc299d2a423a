import * as z from "zod";
import { timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { apiTokenFiltersSchema, listApiTokens } from "@/db/queries/accounts/list-api-tokens";
import { ROLES } from "@/lib/access";

export const GET = defineListEndpoint({
  summary: "List API tokens: your own, or as an admin everybody's",
  name: "api-tokens",
  query: apiTokenFiltersSchema,
  item: z.object({
    id: z.number(),
    name: z.string(),
    owner: z.string(),
    role: z.enum(ROLES),
    createdAt: z.date(),
    lastUsedAt: timeField,
  }),
  list: listApiTokens,
});
