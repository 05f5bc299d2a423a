import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/connection";
import { collectedJobIds } from "@/db/schema/collected";

/** The number of each of these jobs. New ones are numbered in the order given. Refs must not repeat. */
export async function numberJobs(tx: Transaction, sourceId: number, refs: string[]): Promise<Map<string, number>> {
  if (refs.length === 0) return new Map();
  const [row] = await tx.execute<{ pairs: [string, number][] }>(sql`
    with wanted as materialized (
      select wanted.ref, (select job_id from ${collectedJobIds} where source_id = ${sourceId} and ref = wanted.ref) as job_id
      from json_array_elements_text(${JSON.stringify(refs)}::text::json) as wanted (ref)
    ), added as (
      insert into ${collectedJobIds} (source_id, ref)
      select ${sourceId}::integer, ref from wanted where job_id is null returning ref, job_id
    )
    select json_agg(json_build_array(ref, job_id)) as pairs
    from (select * from wanted where job_id is not null union all select * from added) as numbered`);
  return new Map(row?.pairs);
}
