import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { streamTraceback } from "@/db/queries/exceptions/find-exception";

export const GET: Endpoint<{ source: string; stream: string; jobKey: string; id: string }> = defineEndpoint({
  summary: "Download an exception's traceback, or its message if it has none",
  response: "text/plain",
  async handle({ member, params }): Promise<Response> {
    return textResponse(`traceback-${params.jobKey}-${params.id}.txt`, await streamTraceback(member, params));
  },
});
