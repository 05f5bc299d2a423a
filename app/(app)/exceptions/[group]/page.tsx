import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { guardPage } from "@/components/ui/guard-page";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { hasRole } from "@/lib/access";
import { fieldsOf, parseInput } from "@/lib/input";
import { paths } from "@/lib/paths";
import { annotateGroupAction, setGroupStatusAction } from "./actions";
import { GroupView } from "./group-view";

export const metadata = { title: "Exception group" };

const TRIAGE = { setStatus: setGroupStatusAction, annotate: annotateGroupAction };

export default function GroupPage({ params, searchParams }: PageProps<"/exceptions/[group]">): Promise<ReactNode> {
  return guardPage("Exception group", async () => {
    const viewer = await requireViewer();
    const filters = parseInput(exceptionFiltersSchema, fieldsOf(await searchParams));
    const triageActions = hasRole(viewer, "admin") ? TRIAGE : undefined;
    return (
      <GroupView
        reader={viewer}
        id={(await params).group}
        filters={filters}
        triageActions={triageActions}
        tracebackUrl={paths.traceback}
      />
    );
  });
}
