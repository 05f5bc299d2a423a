// Rows that belong to no job are swept by their own dates.
import { and, type SQL, sql } from "drizzle-orm";
import { type BlockRange, blockRangeColumns, hullOf, inBlocks } from "@/db/block-range";
import { isOneOf } from "@/db/conditions";
import type { Executor } from "@/db/connection";
import { HIGHEST_ID, LOWEST_ID } from "@/lib/jobs/id-spans";
import { Problem } from "@/lib/problem";
import type { PlannedSweep } from "@/lib/retention/purge";
import { readLayout, windowsOf } from "./blocks";
import type { PurgeTable } from "./purge-table";
import type { Family, Target } from "./target";
import { readTarget } from "./transaction";

/** The rows dated within one hour since 1970, and where they lie. */
export interface Hour extends BlockRange {
  hour: number;
  rows: number;
  bytes: number;
}

export interface Survey {
  /** Oldest first. */
  hours: Hour[];
  undatedRows: number;
  files: string;
}

export function tableOf(target: Target, label: string): PurgeTable {
  const table = target.tables.find((candidate) => candidate.label === label);
  if (!table) throw new Problem("conflict", `The ${target.place} has no table ${label} any more.`);
  return table;
}

export function familyOf(target: Target, table: PurgeTable): Family | undefined {
  return target.families.find((family) => family.tables.includes(table));
}

/** NULL for a row with no date. */
export function hourOf({ activity }: PurgeTable): SQL {
  return sql`floor(date_part('epoch', nullif(${activity}, '-infinity')) / 3600)`;
}

export function inHours(table: PurgeTable, [first, last]: [number, number]): SQL {
  return sql`${hourOf(table)} between ${first}::float8 and ${last}::float8`;
}

/** The sweep's old rows, and its rows with no date. */
export function sweptRows(target: Target, { table: label, before, only }: Omit<PlannedSweep, "rows">): SQL {
  const table = tableOf(target, label);
  const names = only?.map((name) => name.toLowerCase());
  return sql`${and(
    table.scope,
    sql`(${table.activity} < ${before}::timestamptz) is not false`,
    isOneOf(sql`lower(${table.salesforceTable})`, names),
    hasNoJob(target, table),
  )}`;
}

export function hasNoJob(target: Target, table: PurgeTable): SQL {
  const jobs = familyOf(target, table)?.jobs;
  if (!jobs) return sql`true`;
  // A foreign key leaves no orphans or, if it was never validated, would refuse to take them back.
  if (jobs.referencedBy.some((key) => key.from === table.oid)) return sql`${table.jobId} is null`;
  return sql`not exists (select from ${jobs.relation} where ${jobs.scope} and ${jobs.jobId} = ${table.jobId})`;
}

/** Where an index finds a job's rows, looking between the jobs' ids spares reading the whole table for orphans. */
export async function mayHaveOrphans(target: Target, table: PurgeTable): Promise<boolean> {
  const family = familyOf(target, table);
  if (!family?.log.childrenIndexed) return true;
  const { jobs } = family;
  const firstRow = (where: SQL): SQL =>
    sql`(select true from ${table.relation} where ${table.scope} and ${where} order by ${table.jobId} limit 1)`;
  const found = await readTarget(target, (tx) =>
    tx.execute(sql`
      select from (
        select id, lead(id, 1, ${HIGHEST_ID}::bigint) over (order by id) as next_id from (
          select ${LOWEST_ID}::bigint as id union all select ${jobs.jobId} from ${jobs.relation} where ${jobs.scope}
        ) as ids where id is not null
      ) as gaps
      where case when next_id > id + 1 then ${firstRow(sql`${table.jobId} > gaps.id and ${table.jobId} < gaps.next_id`)} end
      union all select where ${firstRow(sql`${table.jobId} is null`)} limit 1`),
  );
  return found.length > 0;
}

export async function readSnapshot(db: Executor): Promise<string> {
  const [row] = await db.execute<{ snapshot: string }>(sql`select txid_current_snapshot()::text as snapshot`);
  return row?.snapshot ?? "";
}

/** Whether a row was there, as it is now, at the snapshot. A row keeps only the low 32 bits of its transaction's id. */
export function existedAt(snapshot: string): SQL {
  const now = sql`(select txid_snapshot_xmax(txid_current_snapshot()))`;
  const writtenIn = sql`${now} - ((${now} - xmin::text::bigint) & 4294967295)`;
  return sql`txid_visible_in_snapshot(${writtenIn}, ${snapshot}::txid_snapshot)`;
}

/** Counts the rows by their hour, in one pass over the table. */
export async function surveyHours(target: Target, table: PurgeTable, where: SQL): Promise<Survey> {
  const layout = await readLayout(target.db, table);
  const hours = new Map<number, Hour>();
  let undatedRows = 0;
  for (const window of windowsOf(layout)) {
    const found = await readTarget(target, (tx) =>
      tx.execute<Omit<Hour, "hour"> & { hour: number | null }>(sql`
        select ${hourOf(table)} as hour, count(*)::integer as rows, sum(${table.rowBytes})::float8 as bytes, ${blockRangeColumns}
        from ${table.relation} where ${inBlocks(window)} and ${where} group by 1`),
    );
    for (const { hour, ...part } of found) {
      if (hour === null) undatedRows += part.rows;
      else hours.set(hour, joinHours({ hour, ...part }, hours.get(hour)));
    }
  }
  return { hours: [...hours.values()].sort((a, b) => a.hour - b.hour), undatedRows, files: layout.files };
}

export function joinHours(one: Hour, other: Hour | undefined): Hour {
  if (!other) return one;
  return { hour: one.hour, rows: one.rows + other.rows, bytes: one.bytes + other.bytes, ...hullOf([one, other]) };
}
