// What CopyStorm's log and Medic's have in common.
import { type SQL, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { LogDefinition } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import type { Catalog, CatalogTable } from "./catalog";
import { lastActivity } from "./job-status";
import { TableReader } from "./table-reader";

export function sharedJobColumns(job: TableReader): LogDefinition["jobs"]["columns"] {
  return {
    id: job.number("jobId"),
    ref: job.text("jobId"),
    configId: configId(job.text("configFileDir"), job.text("configFileName")),
    config: job.text("configFileName"),
    configDirectory: job.text("configFileDir"),
    at: job.instant("startTime"),
    startedAt: job.instant("startTime"),
    lastActiveAt: lastActivity(job),
    apiCalls: job.number("nTransactions"),
    exceptionCount: job.number("nExceptions"),
    processId: job.text("processId"),
  };
}

/** Several times quicker than md5, and as stable: PostgreSQL's hash partitions depend on this function. */
function configId(directory: SQL, name: SQL): SQL {
  const seed = sql`coalesce(hashtextextended(${directory} collate "C", 0), 0)`;
  return sql`to_hex(coalesce(hashtextextended(${name} collate "C", ${seed}), ~${seed}))`;
}

export function projectExceptions(table: CatalogTable): LogDefinition["exceptions"] {
  const exception = new TableReader(table);
  const id = exception.text("exceptionId");
  return {
    from: exception.from,
    columns: {
      jobId: exception.number("jobId"),
      id: sql`coalesce(${id}, '')`,
      rowId: exception.rowId,
      position: sql`case when ${id} ~ '^[0-9]{1,15}$' then ${id}::bigint end`,
      table: exception.text("tableName"),
      message: exception.text("message"),
      traceback: exception.text("traceback"),
      at: exception.instant("exceptionTime"),
    },
  };
}

export function sharedTraits(
  catalog: Catalog,
  jobTable: CatalogTable | undefined,
  childTables: (CatalogTable | undefined)[],
): Omit<LogDefinition, "jobs"> {
  const children = childTables.filter((table) => table !== undefined);
  // TRUNCATE counts no deletions, but it gives the table a new file.
  const marks = (jobTable ? [jobTable, ...children] : children).map(
    ({ oid }) => `pg_stat_get_tuples_deleted(${oid}::oid), pg_relation_filenode(${oid}::oid)`,
  );
  return {
    identity: catalog.identity,
    idsFollowTime: true,
    childrenIndexed: children.every((table) => table.indexedBy.includes("jobid")),
    deletionMark: marks.length > 0 ? sql`concat_ws(' ', ${sql.raw(marks.join(", "))})` : null,
    jobWithRef: (ref) => (/^-?\d{1,15}$/.test(ref) ? sql`${jobs.id} = ${ref}::bigint` : sql`false`),
    inSparseSpans: inSpans,
  };
}
