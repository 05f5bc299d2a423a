// Subqueries of what is about to be stored, with the columns of its table.
import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { collectedEvents, collectedExceptions } from "@/db/schema/collected";
import { latestVersion } from "./key-lookup";
import { sendColumns } from "./send-columns";
import type { CollectedTable } from "./tables";

type JobIds = (number | undefined)[];

const BOOKKEEPING = ["sourceId", "addedIn", "replacedIn"];

/** The columns that a record fills, each with the record's name for it. */
export function fieldsOf(table: CollectedTable): { field: string; name: string; type: string }[] {
  return Object.entries(getTableColumns(table))
    .filter(([field, column]) => !BOOKKEEPING.includes(field) && column !== collectedExceptions.position)
    .map(([field, column]) => ({ field, name: toSnakeCase(field), type: column.getSQLType() }));
}

/** `jobIds` has the job of each record. */
export function incomingRows(table: CollectedTable, records: object[], jobIds: JobIds): SQL {
  const columns = fieldsOf(table).map(({ field, name, type }) => {
    const values = field === "jobId" ? jobIds : records.map((record) => (record as Record<string, unknown>)[field]);
    return { name, type, values };
  });
  return sendColumns(columns);
}

/** The stored events with these keys, moved to these jobs. */
export function incomingLinks(sourceId: number, keys: string[], jobIds: JobIds): SQL {
  const links = sendColumns([
    { name: "key", type: "text", values: keys },
    { name: "job_id", type: "bigint", values: jobIds },
  ]);
  const columns = fieldsOf(collectedEvents).map(({ name }) => `${name === "job_id" ? "link" : "stored"}."${name}"`);
  return sql`(select ${sql.raw(columns.join(", "))}
    from ${links} as link, lateral (${latestVersion(collectedEvents, sourceId, sql`link.key`)}) as stored)`;
}
