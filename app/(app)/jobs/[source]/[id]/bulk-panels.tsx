import type { ReactNode } from "react";
import { BatchTable } from "@/components/bulk/batch-table";
import { ErrorCounts } from "@/components/bulk/error-counts";
import { RecordTable } from "@/components/bulk/record-table";
import { ExportLink } from "@/components/filters/export-link";
import { FacetFilter } from "@/components/filters/facet-filter";
import { FilterBar } from "@/components/filters/filter-bar";
import { TextSearch } from "@/components/filters/text-search";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Log } from "@/db/log/log";
import { countErrors } from "@/db/queries/bulk/count-errors";
import { listBatches } from "@/db/queries/bulk/list-batches";
import { listRecordStatuses, recordFiltersSchema } from "@/db/queries/bulk/list-record-statuses";
import type { Job } from "@/db/queries/jobs/find-job";
import { pageFilter } from "@/lib/filters";
import { fieldsOf, parseInput, type SearchParams } from "@/lib/input";
import { paths } from "@/lib/paths";
import { isFromStatusFile } from "@/lib/systems/bulk-load";

const ROWS_A_PAGE = 20;
const OUTCOMES = [{ value: "Success" }, { value: "Failed" }];

type Props = { log: Log; job: Job; searchParams: SearchParams };

/** Each kind of status comes in a file of its own. */
async function missingFiles(log: Log, job: Job): Promise<("batch" | "record")[]> {
  if (!isFromStatusFile(job)) return [];
  const [batches, records] = await Promise.all([
    listBatches(log, job, { limit: 1 }),
    log.reader.kind === "member" ? listRecordStatuses(log, job, { limit: 1 }) : null,
  ]);
  const pages = { batch: batches, record: records };
  return (["batch", "record"] as const).filter((kind) => pages[kind]?.items.length === 0);
}

/** The batch and record status of a Salesforce bulk job. Its own status stands in the page's title. */
export async function BulkPanels({ log, job, searchParams }: Props): Promise<ReactNode> {
  const missing = await missingFiles(log, job);
  const fields = fieldsOf(searchParams);
  const exportOf = (list: "batches" | "records"): ReactNode => (
    <ExportLink href={paths.bulkExport(job.source, job.id, list)} />
  );

  return (
    <>
      {missing.length > 0 && (
        <Notice tone="neutral">
          This job is known only from status files, which hold no times. Import its {missing.join(" and ")} status{" "}
          {missing.length > 1 ? "files" : "file"} to see more.
        </Notice>
      )}
      {Boolean(job.failed) && (
        <Panel bare height={0}>
          {async () => {
            const errors = await countErrors(log, job);
            if (errors.every(({ code, example }) => !code && !example)) return null;
            return (
              <Card title="Failed records by error code" flush>
                <ErrorCounts errors={errors} />
              </Card>
            );
          }}
        </Panel>
      )}
      {job.details?.API !== "Bulk API 2.0" && !missing.includes("batch") && (
        <Panel id="batches" title="Batches" actions={exportOf("batches")} flush>
          {async () => {
            const cursor = parseInput(pageFilter.cursor, fields.batchCursor);
            return <BatchTable page={await listBatches(log, job, { cursor, limit: ROWS_A_PAGE })} />;
          }}
        </Panel>
      )}
      {log.reader.kind === "member" && !missing.includes("record") && (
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
