"use client";

import { type ReactNode, useMemo } from "react";
import { DataTable } from "@/components/data-table/data-table";
import type { Stream } from "@/db/log/log";
import type { Page } from "@/db/paging/page";
import type { JobItem } from "@/db/queries/jobs/job-item";
import type { SourceKind } from "@/db/schema/sources";
import { jobColumns } from "./job-columns";
import { SelectedJobsContext } from "./job-selection";

type Props = {
  page: Page<JobItem>;
  stream: Stream;
  systems: SourceKind[];
  empty: ReactNode;
  /** Buttons for the ticked jobs. Without any, rows can't be ticked. */
  selection?: ReactNode;
};

export function JobTable({ page, stream, systems, empty, selection }: Props): ReactNode {
  const columns = useMemo(() => jobColumns(stream, systems), [stream, systems]);
  return (
    <DataTable
      label={stream === "medic" ? "Medic runs" : "Jobs"}
      columns={columns}
      rows={page.items}
      rowId={(job) => `${job.source}/${job.id}`}
      nextCursor={page.nextCursor}
      defaultSort="-id"
      empty={empty}
      stateless
      selectionActions={
        selection ? (jobs) => <SelectedJobsContext value={jobs}>{selection}</SelectedJobsContext> : undefined
      }
    />
  );
}
