// Subqueries of what is about to be stored, with the columns of its table.
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { collectedEvents, collectedExceptions } from "@/db/schema/collected";
import { latestVersion } from "./key-lookup";
import { sendColumns } from "./send-columns";
import type { CollectedTable } from "./tables";

export interface IncomingRow {
  record: object;
  key: string;
  jobId: number;
}

const BOOKKEEPING = ["sourceId", "addedIn", "replacedIn"];

/** The columns that a record fills, each with the record's name for it. */
export function fieldsOf(table: CollectedTable): { field: string; name: string; type: string }[] {
  return Object.entries(getTableColumns(table))
    .filter(([field, column]) => !BOOKKEEPING.includes(field) && column !== collectedExceptions.position)
    .map(([field, column]) => ({ field, name: toSnakeCase(field), type: column.getSQLType() }));
}

export function valueIn(row: IncomingRow, field: string): unknown {
  return field === "jobId" ? row.jobId : (row.record as Record<string, unknown>)[field];
}

export function incomingRows(table: CollectedTable, rows: IncomingRow[]): SQL {
  return sendColumns(
    fieldsOf(table).map(({ field, name, type }) => ({ name, type, values: rows.map((row) => valueIn(row, field)) })),
  );
}

/** The stored events with these rows' keys, moved to their jobs. */
export function incomingLinks(sourceId: number, rows: IncomingRow[]): SQL {
  const links = sendColumns([
    { name: "key", type: "text", values: rows.map(({ key }) => key) },
    { name: "job_id", type: "bigint", values: rows.map(({ jobId }) => jobId) },
  ]);
  const columns = fieldsOf(collectedEvents).map(({ name }) => `${name === "job_id" ? "link" : "stored"}."${name}"`);
  return sql`(select ${sql.raw(columns.join(", "))}
    from ${links} as link, lateral (${latestVersion(collectedEvents, sourceId, sql`link.key`)}) as stored)`;
}
