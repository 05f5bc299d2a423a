import type { ReactNode } from "react";
import { OverviewView } from "@/app/(app)/(overview)/overview-view";
import { GroupView } from "@/app/(app)/exceptions/[group]/group-view";
import { ExceptionView } from "@/app/(app)/exceptions/occurrences/[source]/[stream]/[jobKey]/[id]/exception-view";
import { JobView } from "@/app/(app)/jobs/[source]/[id]/job-view";
import { JobsView } from "@/app/(app)/jobs/jobs-view";
import { RunView } from "@/app/(app)/medic/[source]/[id]/run-view";
import { TableView, tableViewSchema } from "@/app/(app)/tables/[source]/[name]/table-view";
import { TablesView } from "@/app/(app)/tables/tables-view";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { jobFiltersSchema } from "@/db/queries/jobs/job-filters";
import { tableFiltersSchema } from "@/db/queries/tables/table-filters";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";
import { paramsOfVisit } from "@/lib/shares/share-params";
import { overviewFiltersSchema } from "@/services/overview/overview";
import type { Visit } from "./visit";

/** The view that members see, read as the visitor and filtered as the link says. */
export function sharedView({ visitor: reader, page, params }: Visit, asked: SearchParams, textUrl: string): ReactNode {
  const searchParams = paramsOfVisit(params, asked);
  const fields = fieldsOf(searchParams);
  const { source, id, group } = page.names;
  switch (page.kind) {
    case "overview":
      return <OverviewView reader={reader} filters={parseInput(overviewFiltersSchema, fields)} />;
    case "jobs":
    case "medic":
      return <JobsView reader={reader} filters={parseInput(jobFiltersSchema, fields)} stream={page.kind} />;
    case "job":
      return <JobView reader={reader} source={source} id={id} searchParams={searchParams} />;
    case "run":
      return <RunView reader={reader} source={source} id={id} searchParams={searchParams} outputUrl={textUrl} />;
    case "tables":
      return <TablesView reader={reader} filters={parseInput(tableFiltersSchema, fields)} />;
    case "table":
      return <TableView reader={reader} source={source} name={id} filters={parseInput(tableViewSchema, fields)} />;
    case "exception":
      return <ExceptionView reader={reader} address={page.names} tracebackUrl={textUrl} />;
    case "group":
      return (
        <GroupView
          reader={reader}
          id={group}
          filters={parseInput(exceptionFiltersSchema, fields)}
          tracebackUrl={() => textUrl}
        />
      );
  }
}
