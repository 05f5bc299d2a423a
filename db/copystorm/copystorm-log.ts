import { sql } from "drizzle-orm";
import { secondsBetween } from "@/db/log/column-types";
import type { LogDefinition } from "@/db/log/log";
import { NO_ROWS } from "@/db/log/projection";
import type { Catalog, CatalogTable } from "./catalog";
import { inferStatus, isFinished } from "./job-status";
import { projectExceptions, sharedJobColumns, sharedTraits } from "./shared-columns";
import { TableReader } from "./table-reader";

/** CopyStorm's own tables in the log shape. */
export function defineCopyStormLog(catalog: Catalog): LogDefinition {
  const { CopyForceJob, CopyForceJobTable, CopyForceJobException, CopyForceDDLLog, CopyForceFieldHistory } =
    catalog.tables;
  return {
    ...sharedTraits(catalog, CopyForceJob, [CopyForceJobTable, CopyForceJobException]),
    jobs: CopyForceJob ? projectJobs(CopyForceJob, CopyForceJobTable) : NO_ROWS,
    jobTables: CopyForceJobTable && projectJobTables(new TableReader(CopyForceJobTable)),
    exceptions: CopyForceJobException && projectExceptions(CopyForceJobException),
    schemaChanges: CopyForceDDLLog && projectSchemaChanges(new TableReader(CopyForceDDLLog)),
    fieldChanges: CopyForceFieldHistory && projectFieldChanges(new TableReader(CopyForceFieldHistory)),
  };
}

function projectJobs(jobTable: CatalogTable, tableTable: CatalogTable | undefined): LogDefinition["jobs"] {
  const job = new TableReader(jobTable);
  return {
    from: job.from,
    columns: {
      ...sharedJobColumns(job),
      ...recordCounts(job),
      status: inferStatus(jobTable, tableTable),
      endedAt: sql`case when ${isFinished(job)} then ${job.instant("endTime")} end`,
      seconds: job.elapsedSeconds,
      version: job.text("copyStormVersion"),
      installDirectory: job.text("copyStormDir"),
    },
  };
}

function projectJobTables(table: TableReader): LogDefinition["jobTables"] {
  return {
    from: table.from,
    columns: {
      ...recordCounts(table),
      jobId: table.number("jobId"),
      name: table.filledText("tableName"),
      startedAt: table.instant("startTime"),
      endedAt: table.instant("endTime"),
      firstRecordAt: table.instant("startTimestamp"),
      lastRecordAt: table.instant("endTimestamp"),
      lagSeconds: secondsBetween(table.instant("endTimestamp"), table.instant("endTime")),
      seconds: table.elapsedSeconds,
      perMinute: table.number("nPerMinute"),
      read: table.number("nRead"),
      skipped: table.number("nSkipped"),
      startSize: table.number("startSize"),
      endSize: table.number("endSize"),
    },
  };
}

function recordCounts(row: TableReader): LogDefinition["jobs"]["columns"] {
  return {
    copied: row.number("nCopied"),
    deleted: row.number("nDeleted"),
    imagesRead: row.number("nImagesRead"),
    imagesCopied: row.number("nImagesCopied"),
    fieldHistory: row.number("nFieldHistory"),
    snapshots: row.number("nArchived"),
  };
}

function projectSchemaChanges(change: TableReader): LogDefinition["schemaChanges"] {
  return {
    from: change.from,
    columns: {
      rowId: change.rowId,
      table: change.text("tableName"),
      command: change.text("command"),
      traceback: change.text("traceback"),
      failed: sql`coalesce(octet_length(${change.text("traceback")}) > 0, false)`,
      at: change.instant("applyDate"),
    },
  };
}

function projectFieldChanges(change: TableReader): LogDefinition["fieldChanges"] {
  return {
    from: change.from,
    columns: {
      rowId: change.rowId,
      recordId: change.text("id"),
      table: change.text("tableName"),
      field: change.text("fieldName"),
      oldValue: change.text("oldValue"),
      newValue: change.text("newValue"),
      modifiedBy: change.text("lastModifiedById"),
      modifiedAt: change.instant("lastModifiedDate"),
      at: change.instant("createdDate"),
      bareAt: change.bareInstant("createdDate"),
    },
  };
}
