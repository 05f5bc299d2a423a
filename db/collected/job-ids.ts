import { sql } from "drizzle-orm";
import { zip } from "es-toolkit/array";
import { isAnyId } from "@/db/conditions";
import type { Transaction } from "@/db/connection";
import { collectedJobIds } from "@/db/schema/collected";
import { store } from "@/db/store";
import { copyRows } from "./copy-rows";
import type { KeyFilter } from "./key-filter";
import { RowEncoder } from "./row-encoder";
import { sendColumns } from "./send-columns";

/** By ref. */
type JobIds = Map<string, number>;

/** The number of each of these jobs. New ones are numbered in the order given. */
export async function numberJobs(
  tx: Transaction,
  sourceId: number,
  refs: string[],
  filter: KeyFilter,
): Promise<JobIds> {
  const doubtful = refs.filter((ref) => filter.meet(ref) === "doubtful");
  const jobIds = await findJobIds(tx, sourceId, doubtful);
  const unnumbered = refs.filter((ref) => !jobIds.has(ref));
  if (unnumbered.length === 0) return jobIds;

  const rows = new RowEncoder();
  for (const [ref, jobId] of zip(unnumbered, await drawIds(tx, unnumbered.length))) {
    jobIds.set(ref, jobId);
    rows.beginRow(3);
    rows.add("bigint", jobId);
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

async function drawIds(tx: Transaction, count: number): Promise<number[]> {
  const sequence = sql`(select pg_get_serial_sequence('stormlog.collected_job_ids', 'job_id')::regclass)`;
  const [drawn] = await tx.execute<{ ids: number[] }>(
    sql`select to_json(array(select nextval(${sequence}) from generate_series(1, ${count}::integer))) as ids`,
  );
  return drawn?.ids ?? [];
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
