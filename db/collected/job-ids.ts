import { sql } from "drizzle-orm";
import { isAnyId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { collectedJobIds } from "@/db/schema/collected";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { sendColumns } from "./send-columns";

type JobIds = Map<string, number | undefined>;

/** The number of each of these jobs. New ones are numbered in the order given, unless the source has been removed. */
export async function numberJobs(tx: Transaction, sourceId: number, refs: Set<string>): Promise<JobIds> {
  const jobIds: JobIds = new Map();
  if (refs.size === 0) return jobIds;

  const [numbers] = await tx.execute<{ found: (number | null)[]; added: number[] }>(sql`
    with wanted as materialized (
      select wanted.ref, (select job_id from ${collectedJobIds} where source_id = ${sourceId} and ref = wanted.ref) as job_id
      from ${sendColumns([{ name: "ref", type: "text", values: [...refs] }])} as wanted
    ), added as (
      insert into ${collectedJobIds} (source_id, ref)
      select ${sourceId}::integer, ref from wanted
      where job_id is null and exists (select from ${sources} where id = ${sourceId}) returning job_id
    )
    select to_json(array(select job_id from wanted)) as found, to_json(array(select job_id from added)) as added`);

  let nextAdded = 0;
  for (const ref of refs) jobIds.set(ref, numbers?.found[jobIds.size] ?? numbers?.added[nextAdded++]);
  return jobIds;
}

/** What the systems call the jobs with these numbers. */
export async function findJobRefs(jobIds: Set<number>): Promise<Map<number, string>> {
  const { jobId, ref } = collectedJobIds;
  const rows = await store()
    .select({ jobId, ref })
    .from(collectedJobIds)
    .where(isAnyId(jobId, [...jobIds]));
  return new Map(rows.map((row) => [row.jobId, row.ref]));
}
