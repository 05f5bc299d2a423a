import type { ReactNode } from "react";
import * as z from "zod";
import { ExceptionTable } from "@/components/exceptions/exception-table";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import { listJobExceptions } from "@/db/queries/exceptions/list-exceptions";
import { pageFilter } from "@/lib/filters";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";

const PAGE_SIZE = 25;

const pageSchema = z.object({ exceptionCursor: pageFilter.cursor });

type Props = { log: Log; job: { key: number; exceptionCount: number | null }; searchParams: SearchParams };

/** The exceptions of a job or a Medic run. A clean job has no panel. */
export function JobExceptions({ log, job, searchParams }: Props): ReactNode {
  const list = async (): Promise<ReactNode> => {
    const { exceptionCursor: cursor } = parseInput(pageSchema, fieldsOf(searchParams));
    const page = await listJobExceptions(log, job, { cursor, limit: PAGE_SIZE });
    if (page.items.length === 0 && !job.exceptionCount) return null;
    const empty = (
      <EmptyState title="No details">The job counted exceptions, but the log holds no rows for them.</EmptyState>
    );
    return (
      <Card id="exceptions" title="Exceptions" flush>
        <ExceptionTable page={page} scope="job" prefix="exception" empty={empty} />
      </Card>
    );
  };
  return (
    <Panel bare height={0}>
      {list}
    </Panel>
  );
}
