import { defineEndpoint, type Endpoint } from "@/app/api/_endpoint/endpoint";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { openLog } from "@/db/log/open-log";
import { findJob } from "@/db/queries/jobs/find-job";
import { streamOutput } from "@/db/queries/medic/output";

export const GET: Endpoint<{ source: string; id: string }> = defineEndpoint({
  summary: "Download a Medic run's output",
  response: "text/plain",
  async handle({ member, params }): Promise<Response> {
    const log = await openLog(member, params.source, "medic");
    const run = await findJob(log, params.id);
    return textResponse(`medic-${run.key}-output.txt`, await streamOutput(log, run));
  },
});
