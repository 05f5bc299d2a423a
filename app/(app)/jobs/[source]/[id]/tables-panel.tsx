import { getTableColumns } from "drizzle-orm";
import type { ReactNode } from "react";
import * as z from "zod";
import { JobTablesTable } from "@/components/jobs/job-tables-table";
import { Panel } from "@/components/ui/panel";
import { jobTables } from "@/db/log/shape";
import type { JobTable } from "@/db/queries/jobs/find-job";
import { pageFilter, sortSchema } from "@/lib/filters";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";
import { pageOfTables } from "@/lib/jobs/table-page";

const SORT_KEYS = Object.keys(getTableColumns(jobTables)) as (keyof JobTable)[];

const orderSchema = z.object({ sort: sortSchema(SORT_KEYS, "-seconds"), cursor: pageFilter.cursor });

type Props = { source: string; tables: JobTable[]; searchParams: SearchParams };

export function TablesPanel({ source, tables, searchParams }: Props): ReactNode {
  return (
    <Panel id="tables" title="Tables" flush>
      {() => {
        const { sort, cursor } = parseInput(orderSchema, fieldsOf(searchParams));
        return <JobTablesTable source={source} page={pageOfTables<keyof JobTable, JobTable>(tables, sort, cursor)} />;
      }}
    </Panel>
  );
}
