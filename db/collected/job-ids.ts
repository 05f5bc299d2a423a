import { sql } from "drizzle-orm";
import { isAnyId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { collectedJobIds } from "@/db/schema/collected";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { copyRows } from "./copy-rows";
import type { KeyFilter } from "./key-filter";
import { RowEncoder } from "./row-encoder";
import { sendColumns } from "./send-columns";

/** By ref. */
type JobIds = Map<string, number>;

/** The number of each of these jobs. New ones are numbered in the order given, unless the source has been removed. */
export async function numberJobs(
  tx: Transaction,
  sourceId: number,
  refs: Set<string>,
  filter: KeyFilter,
): Promise<JobIds> {
  const wanted = [...refs];
  const doubtful = wanted.filter((ref) => !filter.isSurelyNew(ref));
  const jobIds = await findJobIds(tx, sourceId, doubtful);
  const unnumbered = wanted.filter((ref) => !jobIds.has(ref));
  const firstId = unnumbered.length > 0 ? await reserveIds(tx, sourceId, unnumbered.length) : undefined;
  if (firstId === undefined) return jobIds;

  const rows = new RowEncoder();
  let jobId = firstId;
  for (const ref of unnumbered) {
    jobIds.set(ref, jobId);
    rows.beginRow(3);
    rows.add("bigint", jobId++);
    rows.add("integer", sourceId);
    rows.add("text", ref);
  }
  await copyRows(tx, collectedJobIds, ["job_id", "source_id", "ref"], rows.finish());
  return jobIds;
}

async function findJobIds(tx: Transaction, sourceId: number, refs: string[]): Promise<JobIds> {
  const jobIds: JobIds = new Map();
  if (refs.length === 0) return jobIds;
  const [found] = await tx.execute<{ ids: (number | null)[] }>(sql`
    select to_json(array(
      select (select job_id from ${collectedJobIds} where source_id = ${sourceId} and ref = wanted.ref)
      from ${sendColumns([{ name: "ref", type: "text", values: refs }])} as wanted
    )) as ids`);
  for (const [index, ref] of refs.entries()) {
    const id = found?.ids[index];
    if (id != null) jobIds.set(ref, id);
  }
  return jobIds;
}

/** The first of so many consecutive ids. The lock keeps other sources' writers from drawing one in between. */
async function reserveIds(tx: Transaction, sourceId: number, count: number): Promise<number | undefined> {
  const [, [reserved]] = await Promise.all([
    tx.execute(sql`select pg_advisory_xact_lock(hashtext('stormlog.collected_job_ids'))`),
    tx.execute<{ last: string }>(sql`
      select setval(ids, nextval(ids) + ${count}::integer - 1) as last
      from ${sources}, pg_get_serial_sequence('stormlog.collected_job_ids', 'job_id') as ids where id = ${sourceId}`),
  ]);
  return reserved && Number(reserved.last) - count + 1;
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
