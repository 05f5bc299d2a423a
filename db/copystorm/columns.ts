import type { CopyStormTable } from "./tables";

const JOB = ["jobId", "startTime", "endTime", "elapsedTime"];
const RUN = [...JOB, "nTransactions", "nExceptions", "configFileName", "configFileDir", "processId"];
const COUNTS = ["nCopied", "nDeleted", "nImagesRead", "nImagesCopied", "nFieldHistory", "nArchived"];
const EXCEPTION = ["jobId", "exceptionId", "message", "traceback", "exceptionTime"];

/** The columns that CopyStorm's manual lists. */
export const DOCUMENTED_COLUMNS: Record<CopyStormTable, string[]> = {
  CopyForceJob: [...RUN, ...COUNTS, "copyStormVersion", "copyStormDir"],
  CopyForceJobTable: [
    ...JOB,
    ...COUNTS,
    "tableName",
    "startTimestamp",
    "endTimestamp",
    "nRead",
    "nSkipped",
    "nPerMinute",
    "startSize",
    "endSize",
  ],
  CopyForceJobException: [...EXCEPTION, "tableName"],
  CopyForceDDLLog: ["tableName", "command", "traceback", "applyDate"],
  CopyForceFieldHistory: [
    "id",
    "tableName",
    "fieldName",
    "oldValue",
    "newValue",
    "lastModifiedById",
    "lastModifiedDate",
    "createdDate",
  ],
  CopyForceMedicJob: [...RUN, "medicVersion", "toolName", "status", "output"],
  CopyForceMedicJobException: EXCEPTION,
};
