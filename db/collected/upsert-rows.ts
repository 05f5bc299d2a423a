import { type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Transaction } from "@/db/connection";
import { fieldsOf } from "./incoming-rows";
import { insistOnIndexes, latestVersion } from "./key-lookup";
import { knowsLess } from "./knows-less";
import { type CollectedTable, keyOf } from "./tables";

/** The revision of a source that is being written. */
export interface Revision {
  sourceId: number;
  number: number;
}

export type Written = {
  added: number;
  updated: number;
  /** Every job that gained, lost or changed a row. */
  jobIds: number[];
  /** The earliest time among the rows written, in milliseconds, where the table has times. */
  earliest: number | null;
};

/** A new event's job is only a guess: once it is stored, only a link moves it. An export can leave user fields out. */
export const MERGED_EVENT_COLUMNS = {
  job_id: "coalesce(stored.job_id, incoming.job_id)",
  details: "(coalesce(stored.details, '{}') || incoming.details)",
};

/** Writes the rows that are new or differ. Keys must not repeat. `merged` has the columns that don't just take the new value. */
export async function upsertRows(
  tx: Transaction,
  revision: Revision,
  table: CollectedTable,
  incoming: SQL,
  merged: Record<string, string> = {},
): Promise<Written> {
  const fields = fieldsOf(table).map(({ name, type }) => ({
    column: `"${name}"`,
    value: merged[name] ?? `incoming."${name}"`,
    // Plain JSON has no equality of its own.
    cast: type === "json" ? "::jsonb" : "",
  }));
  const list = (item: (field: (typeof fields)[number]) => string): SQL => sql.raw(fields.map(item).join(", "));
  const differs = sql`(${list(({ value, cast }) => value + cast)})
    is distinct from (${list(({ column, cast }) => `stored.${column}${cast}`)})`;
  const key = sql`incoming.${sql.identifier(toSnakeCase(keyOf(table).name))}`;

  const statement = sql`
    with changes as materialized (
      select ${list(({ value, column }) => `${value} as ${column}`)},
        stored.ctid as old_row, stored.added_in < ${revision.number} as was_published, stored.job_id as old_job_id
      from ${incoming} as incoming left join lateral (${latestVersion(table, revision.sourceId, key)}) as stored on true
      where stored.ctid is null or (${differs} and not ${knowsLess(table)})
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
    )
    select count(*) filter (where old_row is null)::integer as added,
      count(*) filter (where was_published)::integer as updated,
      to_json(array(select job_id from changes union select old_job_id from changes where old_job_id <> job_id)) as "jobIds",
      round(date_part('epoch', ${"at" in table ? sql`min(at)` : sql`null::timestamptz`}) * 1000) as earliest
    from changes`;
  const [, [outcome]] = await Promise.all([insistOnIndexes(tx), tx.execute<Written>(statement)]);
  if (!outcome) throw new Error("An aggregate gave no row");
  return outcome;
}
