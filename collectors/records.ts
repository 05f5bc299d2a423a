import type { JobStatus } from "@/lib/jobs/job-status";

/** A system's other fields, under the labels that people see. Times are ISO 8601 text. */
export type Details = Record<string, string | number | boolean>;

interface MaybePartial {
  /** From a file that tells only part of the story, so it must not replace a stored record that lacks this mark. */
  partial?: true;
}

export interface JobRecord extends MaybePartial {
  type: "job";
  /** The system's own id, or one made from the row. Safe in a URL. */
  ref: string;
  /** Null when a file doesn't say. */
  config: string | null;
  /** What identifies the config when its name can change or repeat, as a Scribe solution's can. */
  configKey?: string;
  status: JobStatus;
  /** The system's own word for the status. */
  nativeStatus?: string;
  /** Pega reports only an end, and Salesforce's status files no time at all. */
  startedAt?: Date;
  endedAt?: Date;
  copied?: number;
  failed?: number;
  version?: string;
  details: Details;
}

interface JobTableRecord {
  type: "job-table";
  key: string;
  jobRef: string;
  table: string;
  startedAt?: Date;
  endedAt?: Date;
  read?: number;
  copied?: number;
  failed?: number;
}

export interface ExceptionRecord {
  type: "exception";
  key: string;
  /** Absent for a failure outside any run. */
  jobRef?: string;
  at?: Date;
  message: string;
  traceback?: string;
  /** Only when the table as a whole failed: naming it here counts against its health. */
  table?: string;
}

export interface BatchRecord extends MaybePartial {
  type: "batch";
  /** The batch's 18-character id. */
  key: string;
  jobRef: string;
  /** Queued, InProgress, Completed, Failed or NotProcessed; an unknown state as it came. */
  state: string;
  stateMessage?: string;
  createdAt?: Date;
  modifiedAt?: Date;
  processed?: number;
  failed?: number;
  processingMs?: number;
}

/** What became of one uploaded record. The uploaded columns are never kept. */
export interface RecordStatusRecord extends MaybePartial {
  type: "record-status";
  key: string;
  jobRef: string;
  /** Bulk API 2.0 has no batches. */
  batchId?: string;
  /** Orders the records of a batch, or of a job without batches. */
  position: number;
  /** A failed insert has no id. */
  recordId?: string;
  success: boolean;
  created?: boolean;
  errorCode?: string;
  errorMessage?: string;
}

/** A row of Foresight's log or an archival entry of Pega's. Storing it again leaves its link to a job alone. */
export interface EventRecord {
  type: "event";
  key: string;
  jobRef?: string;
  at: Date;
  /** Foresight's OP as written; for Pega, one of the `Archival-*` names. */
  operation: string;
  /** Pega only: failure, sample, completion or message. */
  category?: string;
  user?: string;
  success?: boolean;
  /** Foresight's OBJ_ID; for Pega, the case ids or the archive file. */
  objectId?: string;
  objectName?: string;
  message?: string;
  traceback?: string;
  /** Foresight's user fields; for Pega, the level, logger and thread. */
  details: Details;
}

/** Moves a stored event into a job, or out of any. */
interface EventLinkRecord {
  type: "event-link";
  key: string;
  jobRef: string | null;
}

/** How many rows of Pega's pr_metadata had each status at one time. No counts means an empty table: healthy. */
export interface SnapshotRecord {
  type: "snapshot";
  key: string;
  at: Date;
  counts: Record<string, number>;
}

/**
 * Within a source, a type and a key (for a job, its ref) name one record, so storing is an upsert. A key can come twice
 * in a page, and the later one wins. Children can come before their job. What a system doesn't report is absent,
 * never zero. Text never holds a NUL or half a surrogate pair, which PostgreSQL refuses.
 */
export type LogRecord =
  | JobRecord
  | JobTableRecord
  | ExceptionRecord
  | BatchRecord
  | RecordStatusRecord
  | EventRecord
  | EventLinkRecord
  | SnapshotRecord;
