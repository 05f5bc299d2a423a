import { explain } from "@/app/_server/explain";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { openVisit, type Visit } from "@/app/share/[token]/visit";
import { openLog } from "@/db/log/open-log";
import { findJob } from "@/db/queries/jobs/find-job";
import { streamOutput } from "@/db/queries/medic/output";
import { Problem } from "@/lib/problem";

/** The whole of the long text that a shared page shows a part of. The link alone says which text that is. */
export async function GET(_request: Request, { params }: RouteContext<"/share/[token]/text">): Promise<Response> {
  try {
    const visit = await openVisit((await params).token);
    if (!visit) throw new Problem("unauthenticated", "Open the link and give its password first.");
    return await download(visit);
  } catch (error) {
    const { status, message } = explain(error);
    return new Response(message, { status });
  }
}

async function download({ visitor, page }: Visit): Promise<Response> {
  const { source = "", id = "" } = page.names;
  if (visitor.seesText && page.kind === "run") {
    const log = await openLog(visitor, source, "medic");
    return textResponse("output.txt", streamOutput(log, await findJob(log, id)));
  }
  throw new Problem("not-found", "This link has no text to download.");
}
