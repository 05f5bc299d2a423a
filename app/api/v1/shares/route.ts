import * as z from "zod";
import { defineEndpoint, readJson } from "@/app/api/_endpoint/endpoint";
import { timeField } from "@/app/api/_endpoint/fields";
import { defineListEndpoint } from "@/app/api/_endpoint/list-endpoint";
import { listShares, SHARE_STATES, shareFiltersSchema } from "@/db/queries/shares/list-shares";
import { publicOrigin } from "@/lib/web/addresses";
import { createShare, shareInputSchema } from "@/services/shares/create-share";

export const GET = defineListEndpoint({
  summary: "List share links, newest first",
  role: "admin",
  name: "share-links",
  query: shareFiltersSchema,
  item: z.object({
    id: z.number(),
    path: z.string(),
    state: z.enum(SHARE_STATES),
    includesText: z.boolean(),
    hasPassword: z.boolean(),
    maker: z.string(),
    createdAt: z.date(),
    expiresAt: z.date(),
    views: z.number(),
    lastUsedAt: timeField,
  }),
  list: listShares,
});

const created = z.object({ id: z.number(), url: z.string(), expiresAt: z.date() });

export const POST = defineEndpoint({
  summary: "Publish a page as a read-only link",
  role: "admin",
  body: shareInputSchema,
  response: created,
  status: 201,
  async handle({ member, request }): Promise<z.output<typeof created>> {
    const { id, linkPath, expiresAt } = await createShare(member, await readJson(request));
    return { id, url: publicOrigin(request.headers) + linkPath, expiresAt };
  },
});
