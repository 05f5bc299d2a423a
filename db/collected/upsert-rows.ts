import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Transaction } from "@/db/connection";
import { collectedEvents, collectedExceptions, NEVER_REPLACED } from "@/db/schema/collected";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { versionWithKey } from "./key-lookup";
import { type CollectedTable, keyOf, NO_JOB } from "./tables";

/** The revision of a source that is being written. */
export interface Revision {
  sourceId: number;
  number: number;
}

export type Upserted = {
  added: number;
  updated: number;
  /** Hold every job that gained, lost or changed a row. */
  spans: IdSpan[];
  /** The earliest time among the rows written, where the table has times. */
  earliest: string | null;
};

const BOOKKEEPING = ["sourceId", "addedIn", "replacedIn"];
const IDS_PER_SPAN = 1000;

/** Writes the rows that are new or differ. Keys must not repeat. An event that is stored already keeps its job. */
export function upsertRows(
  tx: Transaction,
  revision: Revision,
  table: CollectedTable,
  rows: object[],
): Promise<Upserted> {
  const fields = fieldsOf(table).map(({ name, type }) => `"${name}" ${type}`);
  const incoming = sql`json_to_recordset(${JSON.stringify(rows)}::text::json) as incoming (${sql.raw(fields.join(", "))})`;
  const jobId = table === collectedEvents ? `coalesce(stored.job_id, incoming."jobId", ${NO_JOB})` : undefined;
  return upsert(tx, revision, table, incoming, jobId);
}

/** Moves stored events to other jobs. */
export function linkEvents(tx: Transaction, revision: Revision, links: object[]): Promise<Upserted> {
  const fields = fieldsOf(collectedEvents).map(
    ({ name, column }) => `${name === "jobId" ? 'link."jobId"' : `stored.${column}`} as "${name}"`,
  );
  const incoming = sql`(select ${sql.raw(fields.join(", "))}
    from json_to_recordset(${JSON.stringify(links)}::text::json) as link (key text, "jobId" bigint),
      lateral (${latestVersion(revision, collectedEvents, sql`link.key`)}) as stored) as incoming`;
  return upsert(tx, revision, collectedEvents, incoming);
}

function fieldsOf(table: CollectedTable): { name: string; column: string; type: string }[] {
  return Object.entries(getTableColumns(table))
    .filter(([name, column]) => !BOOKKEEPING.includes(name) && column !== collectedExceptions.position)
    .map(([name, column]) => ({ name, column: `"${toSnakeCase(name)}"`, type: column.getSQLType() }));
}

function latestVersion({ sourceId }: Revision, table: CollectedTable, key: SQL): SQL {
  return versionWithKey(table, sourceId, key, sql`replaced_in = ${NEVER_REPLACED}`);
}

async function upsert(
  tx: Transaction,
  revision: Revision,
  table: CollectedTable,
  incoming: SQL,
  jobId = 'incoming."jobId"',
): Promise<Upserted> {
  const fields = fieldsOf(table).map((field) => ({
    ...field,
    value: field.name === "jobId" ? jobId : `incoming."${field.name}"`,
  }));
  const list = (item: (field: (typeof fields)[number]) => string): SQL => sql.raw(fields.map(item).join(", "));
  const differs = sql`(${list(({ value }) => value)}) is distinct from (${list(({ column }) => `stored.${column}`)})`;
  const mayReplace = "partial" in table ? sql`(incoming.partial is null or stored.partial)` : sql`true`;
  const key = sql`incoming.${sql.identifier(keyOf(table).name)}`;

  const [outcome] = await tx.execute<Upserted>(sql`
    with changes as materialized (
      select ${list(({ value, column }) => `${value} as ${column}`)},
        stored.ctid as old_row, stored.added_in < ${revision.number} as was_published, stored.job_id as old_job_id
      from ${incoming} left join lateral (${latestVersion(revision, table, key)}) as stored on true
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
    from changes`);
  if (!outcome) throw new Error("An aggregate gave no row");
  return outcome;
}
