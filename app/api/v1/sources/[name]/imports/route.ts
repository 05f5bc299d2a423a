import * as z from "zod";
import { explain } from "@/app/_server/explain";
import { type Call, defineEndpoint } from "@/app/api/_endpoint/endpoint";
import { textSchema } from "@/lib/input";
import type { ImportNews } from "@/lib/sources/import-summary";
import { type RunImport, receiveUpload } from "@/services/collection/import-upload";
import { findEditableSource } from "@/services/sources/editable-source";

const NDJSON = "application/x-ndjson";

const querySchema = z.object({
  file: textSchema(255).default("upload").describe("The file's name. A Pega log may have its date only there."),
  savedAt: z.iso
    .datetime({ offset: true })
    .optional()
    .describe("When the file was saved. An export of pr_metadata needs it."),
});

const counts = z.record(z.string(), z.number()).describe("By type of row.");

export const POST = defineEndpoint({
  summary: `Import the file that is the request's body. With Accept: ${NDJSON}, lines of progress come first`,
  role: "admin",
  query: querySchema,
  response: z.object({
    added: counts,
    updated: counts,
    rejectedCount: z.number(),
    rejected: z.array(z.object({ line: z.number(), reason: z.string() })),
  }),
  async handle({ member, query, params, request }: Call<z.output<typeof querySchema>, { name: string }>) {
    const runImport = await receiveUpload(member, await findEditableSource(member, params.name), {
      name: query.file,
      savedAt: query.savedAt ? new Date(query.savedAt) : undefined,
      body: (request.body ?? []) as AsyncIterable<Uint8Array>,
      statedSize: Number(request.headers.get("content-length")),
    });
    return request.headers.get("accept") === NDJSON ? reportOn(runImport) : runImport();
  },
});

/** The import goes on if its reader leaves. */
function reportOn(runImport: RunImport): Response {
  let isRead = true;
  const lines = new ReadableStream<string>({
    async start(controller) {
      const tell = (news: ImportNews): void => {
        if (isRead) controller.enqueue(`${JSON.stringify(news)}\n`);
      };
      await runImport((progress) => tell({ progress })).then(
        (summary) => tell({ summary }),
        (error) => tell({ error: explain(error).message }),
      );
      if (isRead) controller.close();
    },
    cancel() {
      isRead = false;
    },
  });
  // Neither Next's compression nor nginx may hold the lines back.
  const headers = { "content-type": NDJSON, "cache-control": "no-store, no-transform", "x-accel-buffering": "no" };
  return new Response(lines.pipeThrough(new TextEncoderStream()), { headers });
}
