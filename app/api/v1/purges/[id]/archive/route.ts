import type * as z from "zod";
import { defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { downloadArchive } from "@/services/purge/archive/download-archive";

export const GET = defineEndpoint<z.ZodObject, { id: string }>({
  summary: "Download a purge's archive",
  role: "admin",
  response: "application/x-tar",
  handle: async ({ member, params: { id } }) =>
    new Response(await downloadArchive(member, id), {
      headers: {
        "content-type": "application/x-tar",
        "content-disposition": `attachment; filename="purge-${id}.tar"`,
        "cache-control": "no-store",
      },
    }),
});
