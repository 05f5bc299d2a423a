import * as z from "zod";
import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { readLinkPath } from "@/db/queries/shares/share-link";
import { parseInput, rowIdSchema } from "@/lib/input";
import { publicOrigin } from "@/lib/web/addresses";
import { revokeShare } from "@/services/shares/revoke-share";

const link = z.object({ id: z.number(), url: z.string() });

export const GET: Endpoint<{ id: string }> = defineEndpoint({
  summary: "Read a share link's address",
  role: "admin",
  response: link,
  async handle({ member, params, request }): Promise<z.output<typeof link>> {
    const { id } = parseInput(z.object({ id: rowIdSchema }), params);
    return { id, url: publicOrigin(request.headers) + (await readLinkPath(member, id)) };
  },
});

export const DELETE: Endpoint<{ id: string }> = defineEndpoint({
  summary: "Revoke a share link",
  role: "admin",
  response: z.object({}),
  handle: ({ member, params }) => revokeShare(member, params),
});
