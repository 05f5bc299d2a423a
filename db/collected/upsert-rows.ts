import { type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Transaction } from "@/db/connection";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { fieldsOf } from "./incoming-rows";
import { insistOnIndexes, latestVersion } from "./key-lookup";
import { type CollectedTable, keyOf } from "./tables";

/** The revision of a source that is being written. */
export interface Revision {
  sourceId: number;
  number: number;
}

type Upserted = {
  added: number;
  updated: number;
  /** Hold every job that gained, lost or changed a row. */
  spans: IdSpan[];
  /** The earliest time among the rows written, where the table has times. */
  earliest: string | null;
};

const IDS_PER_SPAN = 1000;

/** Writes the rows that are new or differ. Keys must not repeat. With `keepJobs`, a stored row stays in its job. */
export async function upsertRows(
  tx: Transaction,
  revision: Revision,
  table: CollectedTable,
  incoming: SQL,
  { keepJobs }: { keepJobs: boolean },
): Promise<Upserted> {
  const fields = fieldsOf(table).map(({ name }) => ({
    column: `"${name}"`,
    value: keepJobs && name === "job_id" ? "coalesce(stored.job_id, incoming.job_id)" : `incoming."${name}"`,
  }));
  const list = (item: (field: (typeof fields)[number]) => string): SQL => sql.raw(fields.map(item).join(", "));
  const differs = sql`(${list(({ value }) => value)}) is distinct from (${list(({ column }) => `stored.${column}`)})`;
  const mayReplace = "partial" in table ? sql`(incoming.partial is null or stored.partial)` : sql`true`;
  const key = sql`incoming.${sql.identifier(toSnakeCase(keyOf(table).name))}`;

  const statement = sql`
    with changes as materialized (
      select ${list(({ value, column }) => `${value} as ${column}`)},
        stored.ctid as old_row, stored.added_in < ${revision.number} as was_published, stored.job_id as old_job_id
      from ${incoming} as incoming left join lateral (${latestVersion(table, revision.sourceId, key)}) as stored on true
      where stored.ctid is null or (${differs} and ${mayReplace})
    ), replaced as (
      update ${table} set replaced_in = ${revision.number}
      where ctid = any(array(select old_row from changes where was_published)) returning 1
    ), dropped as (
      delete from ${table} where ctid = any(array(select old_row from changes where not was_published)) returning 1
    ), inserted as (
      insert into ${table} (source_id, added_in, ${list(({ column }) => column)})
      select ${revision.sourceId}::integer, ${revision.number}::integer, ${list(({ column }) => column)} from changes
      -- Always true. Counting makes the old versions give up their keys first.
      where (select count(*) from replaced) + (select count(*) from dropped) >= 0
    ), spans as (
      select min(id) as "fromId", max(id) as "toId"
      from (select job_id as id from changes union all select old_job_id from changes where old_job_id <> job_id) as ids
      group by id / ${IDS_PER_SPAN}::bigint
    )
    select count(*) filter (where old_row is null)::integer as added,
      count(*) filter (where was_published)::integer as updated,
      (select coalesce(json_agg(spans), '[]') from spans) as spans,
      to_json(${"at" in table ? sql`min(at)` : sql`null::timestamptz`}) as earliest
    from changes`;
  const [, [outcome]] = await Promise.all([insistOnIndexes(tx), tx.execute<Upserted>(statement)]);
  if (!outcome) throw new Error("An aggregate gave no row");
  return outcome;
}
