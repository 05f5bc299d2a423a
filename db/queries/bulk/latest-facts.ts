import { sql } from "drizzle-orm";
import {
  collectedBatches,
  collectedJobIds,
  collectedJobs,
  collectedRecordStatuses,
  NEVER_REPLACED,
} from "@/db/schema/collected";
import { store } from "@/db/store";

export type StoredFacts = {
  ref: string;
  state: string | null;
  batchStates: string[];
  succeeded: number;
  failed: number;
};

/** What the stored rows say about each of these jobs, published or not. Only the source's writer may read them so. */
export function readLatestFacts(sourceId: number, refs: string[]): Promise<StoredFacts[]> {
  const ofJob = sql`source_id = ${sourceId} and job_id = job.job_id and replaced_in = ${NEVER_REPLACED}`;
  return store().execute<StoredFacts>(sql`
    select wanted.ref, records.*,
      (select native_status from ${collectedJobs} where ${ofJob}) as state,
      to_json(array(select distinct state from ${collectedBatches} where ${ofJob})) as "batchStates"
    from json_array_elements_text(${JSON.stringify(refs)}::text::json) as wanted (ref),
      lateral (select job_id from ${collectedJobIds} where source_id = ${sourceId} and ref = wanted.ref limit 1) as job,
      lateral (
        select count(*) filter (where success)::integer as succeeded, count(*) filter (where not success)::integer as failed
        from ${collectedRecordStatuses} where ${ofJob}
      ) as records`);
}
