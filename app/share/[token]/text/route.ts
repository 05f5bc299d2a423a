import { explain } from "@/app/_server/explain";
import { textResponse } from "@/app/api/_endpoint/text-response";
import { openVisit, type Visit } from "@/app/share/[token]/visit";
import { openLog } from "@/db/log/open-log";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { streamTraceback } from "@/db/queries/exceptions/find-exception";
import { findGroup } from "@/db/queries/exceptions/find-group";
import { findJob } from "@/db/queries/jobs/find-job";
import { streamOutput } from "@/db/queries/medic/output";
import { fieldsOf, parseInput } from "@/lib/input";
import { Problem } from "@/lib/problem";

/** The whole of the long text that a shared page shows a part of. The link alone says which text that is. */
export async function GET(_request: Request, { params }: RouteContext<"/share/[token]/text">): Promise<Response> {
  try {
    const visit = await openVisit((await params).token);
    if (!visit) throw new Problem("unauthenticated", "Open the link and give its password first.");
    const text = visit.visitor.seesText ? await readText(visit) : null;
    if (!text) throw new Problem("not-found", "This link has no text to download.");
    return textResponse(`${visit.page.kind}.txt`, text);
  } catch (error) {
    const { status, message } = explain(error);
    return new Response(message, { status });
  }
}

async function readText({ visitor, page: { kind, names }, params }: Visit): Promise<BodyInit | null> {
  switch (kind) {
    case "run": {
      const log = await openLog(visitor, names.source, "medic");
      return streamOutput(log, await findJob(log, names.id));
    }
    case "exception":
      return streamTraceback(visitor, names);
    case "group": {
      const { latest } = await findGroup(visitor, names.group, parseInput(exceptionFiltersSchema, fieldsOf(params)));
      return latest && streamTraceback(visitor, latest);
    }
    default:
      return null;
  }
}
