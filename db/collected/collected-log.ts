import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { inSharedSpans } from "@/db/conditions";
import { secondsBetween } from "@/db/log/column-types";
import type { LogDefinition } from "@/db/log/log";
import { jobs } from "@/db/log/shape";
import {
  collectedExceptions as exception,
  collectedJobs as job,
  collectedJobTables as table,
} from "@/db/schema/collected";
import { toJobId } from "@/lib/systems/bulk-load";
import { jobIdOf, publishedRows } from "./published";
import type { CollectedTable } from "./tables";

const definitions = new Map<number, LogDefinition>();

/** A source's collected rows in the log shape. */
export function collectedLog(sourceId: number): LogDefinition {
  const definition = definitions.get(sourceId) ?? {
    identity: `collected/${sourceId}`,
    idsFollowTime: false,
    childrenIndexed: true,
    deletionMark: null,
    // A Salesforce job is found by its 15-character id too.
    jobWithRef: (ref: string) => sql`${jobs.id} = ${jobIdOf(sourceId, toJobId(ref) ?? ref)}`,
    inSparseSpans: inSharedSpans,
    jobs: { from: rowsOf(job, sourceId), columns: jobColumns(sourceId) },
    jobTables: { from: rowsOf(table, sourceId), columns: tableColumns() },
    exceptions: { from: rowsOf(exception, sourceId), columns: exceptionColumns() },
  };
  definitions.set(sourceId, definition);
  return definition;
}

function rowsOf(rows: CollectedTable, sourceId: number): SQL {
  return sql`${rows} where ${publishedRows(rows, sourceId)}`;
}

function asSql(columns: Record<string, SQLWrapper>): Record<string, SQL> {
  return Object.fromEntries(Object.entries(columns).map(([name, value]) => [name, sql`${value}`]));
}

function jobColumns(sourceId: number): LogDefinition["jobs"]["columns"] {
  const { ref, config, status, startedAt, endedAt, copied, failed, version, details } = job;
  const lastActiveAt = sql`greatest(${startedAt}, ${endedAt})`;
  return {
    ...asSql({ id: job.jobId, statusWord: job.nativeStatus }),
    ...asSql({ ref, config, startedAt, endedAt, copied, failed, version, details }),
    // An old export, or a system that has forgotten the job, would leave it running for ever.
    status: sql`case when ${status} in ('running', 'queued') and ${lastActiveAt} < now() - interval '7 days'
      then 'interrupted' else ${status} end`,
    // The migrations keep statistics on this very expression.
    configId: sql`to_hex(hashtextextended(coalesce(${job.configKey}, ${config}, '') collate "C", 0))`,
    at: sql`coalesce(${startedAt}, ${endedAt})`,
    lastActiveAt,
    seconds: secondsBetween(startedAt, endedAt),
    exceptionCount: sql`(select count(*) from ${rowsOf(exception, sourceId)} and ${exception.jobId} = ${job.jobId})`,
  };
}

function tableColumns(): NonNullable<LogDefinition["jobTables"]>["columns"] {
  const { jobId, startedAt, endedAt, read, copied, failed } = table;
  return {
    ...asSql({ jobId, name: table.table, startedAt, endedAt, read, copied, failed }),
    seconds: secondsBetween(startedAt, endedAt),
  };
}

function exceptionColumns(): NonNullable<LogDefinition["exceptions"]>["columns"] {
  const { jobId, position, code, message, traceback, at } = exception;
  return asSql({ jobId, id: exception.key, position, table: exception.table, code, message, traceback, at });
}
