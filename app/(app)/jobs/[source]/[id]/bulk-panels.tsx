import type { ReactNode } from "react";
import { BatchTable } from "@/components/bulk/batch-table";
import { ErrorCounts } from "@/components/bulk/error-counts";
import { RecordTable } from "@/components/bulk/record-table";
import { ExportLink } from "@/components/filters/export-link";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { TextSearch } from "@/components/filters/text-search";
import { Card } from "@/components/ui/card";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import { countErrors } from "@/db/queries/bulk/count-errors";
import { listBatches } from "@/db/queries/bulk/list-batches";
import { listRecordStatuses, recordFiltersSchema } from "@/db/queries/bulk/list-record-statuses";
import type { Job } from "@/db/queries/jobs/find-job";
import { pageFilter } from "@/lib/filters";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";
import { paths } from "@/lib/paths";

const ROWS_A_PAGE = 20;
const OUTCOMES = [{ value: "Success" }, { value: "Failed" }];

type Props = { log: Log; job: Job; searchParams: SearchParams };

/** The batch and record status of a Salesforce bulk job. Its own status stands in the page's title. */
export function BulkPanels({ log, job, searchParams }: Props): ReactNode {
  const fields = fieldsOf(searchParams);
  const exportOf = (list: "batches" | "records"): ReactNode => (
    <ExportLink href={paths.bulkExport(job.source, job.id, list)} />
  );

  return (
    <>
      {Boolean(job.failed) && (
        <Panel bare height={0}>
          {async () => {
            const errors = await countErrors(log, job);
            if (errors.length === 0) return null;
            return (
              <Card title="Failed records by error code" flush>
                <ErrorCounts errors={errors} />
              </Card>
            );
          }}
        </Panel>
      )}
      {job.details?.API !== "Bulk API 2.0" && (
        <Panel id="batches" title="Batches" actions={exportOf("batches")} flush>
          {async () => {
            const cursor = parseInput(pageFilter.cursor, fields.batchCursor);
            return <BatchTable page={await listBatches(log, job, { cursor, limit: ROWS_A_PAGE })} />;
          }}
        </Panel>
      )}
      {log.reader.kind === "member" && (
        <Panel
          id="records"
          title="Records"
          actions={<RecordFilters fields={fields}>{exportOf("records")}</RecordFilters>}
          flush
        >
          {async () => {
            const filters = parseInput(recordFiltersSchema, {
              ...fields,
              cursor: fields.recordCursor,
              limit: ROWS_A_PAGE,
            });
            return <RecordTable page={await listRecordStatuses(log, job, filters)} />;
          }}
        </Panel>
      )}
    </>
  );
}

function RecordFilters({ fields, children }: { fields: Record<string, unknown>; children: ReactNode }): ReactNode {
  return (
    <FilterBar clears={["record", "outcome", "error", "batch"]}>
      <TextSearch label="Record id" param="record" />
      <FacetFilter param="outcome" label="Status" options={OUTCOMES} single />
      {"error" in fields && <FacetFilter param="error" label="Error code" options={[]} />}
      {"batch" in fields && <FacetFilter param="batch" label="Batch" options={[]} single />}
      {children}
    </FilterBar>
  );
}
