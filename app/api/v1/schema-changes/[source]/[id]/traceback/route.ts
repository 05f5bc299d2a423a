import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { openLog } from "@/db/log/open-log";
import { tracebackOfChange } from "@/db/queries/changes/find-schema-change";
import { streamText } from "@/db/queries/long-text";

export const GET: Endpoint<{ source: string; id: string }> = defineEndpoint({
  summary: "Download a failed schema change's traceback",
  response: "text/plain",
  async handle({ member, params }): Promise<Response> {
    const traceback = tracebackOfChange(await openLog(member, params.source), params.id);
    return textResponse(`traceback-${params.id}.txt`, await streamText(traceback));
  },
});
