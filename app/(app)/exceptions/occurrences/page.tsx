import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/current-member";
import { ExceptionsFrame, NoExceptions } from "@/app/(app)/exceptions/exceptions-frame";
import { ExceptionTable } from "@/components/exceptions/exception-table";
import { Card } from "@/components/ui/card";
import { guardPage } from "@/components/ui/guard-page";
import { Panel } from "@/components/ui/panel";
import { UnavailableSources } from "@/components/ui/unavailable-sources";
import { exceptionFiltersSchema } from "@/db/queries/exceptions/exception-filters";
import { listExceptions } from "@/db/queries/exceptions/list-exceptions";
import { fieldsOf, parseInput } from "@/lib/input";

export const metadata = { title: "Exceptions" };

export default function OccurrencesPage(props: PageProps<"/exceptions/occurrences">): Promise<ReactNode> {
  return guardPage("Exceptions", async () => {
    const viewer = await requireViewer();
    const searchParams = await props.searchParams;
    const filters = parseInput(exceptionFiltersSchema, fieldsOf(searchParams));

    const list = async (): Promise<ReactNode> => {
      const page = await listExceptions(viewer, filters);
      return (
        <>
          <UnavailableSources sources={page.unavailable} />
          <Card flush>
            <ExceptionTable page={page} scope="all" empty={<NoExceptions filters={filters} />} />
          </Card>
        </>
      );
    };
    return (
      <ExceptionsFrame
        viewer={viewer}
        searchParams={searchParams}
        list="exceptions"
        conclusion="Every exception of jobs and Medic runs, the newest job's first."
      >
        <Panel bare height={480}>
          {list}
        </Panel>
      </ExceptionsFrame>
    );
  });
}
