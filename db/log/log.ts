import type { SQL, SQLWrapper } from "drizzle-orm";
import type { Database } from "@/db/connection";
import type { Source } from "@/db/schema/sources";
import { hasRole, type Reader, seesText } from "@/lib/access";
import type { IdSpan } from "@/lib/jobs/id-spans";
import { NO_ROWS, type Projected, type Projection, project } from "./projection";
import { exceptions, fieldChanges, jobs, jobTables, schemaChanges } from "./shape";

/** A CopyStorm source holds two logs, each with job ids of its own. Every other source has only `jobs`. */
export type Stream = "jobs" | "medic";

interface LogTraits {
  /** Which database and schema this is, so that what was made for one is not used on another. */
  identity: string;
  /** Whether a higher job id means a later start, so that newest-first needs no index on time. */
  idsFollowTime: boolean;
  /** Whether a job's tables and exceptions can be found without reading all of them. */
  childrenIndexed: boolean;
  /** A value that changes when rows are deleted behind our back, where the database can tell. */
  deletionMark: SQL<string> | null;
  /** The condition for the job that a URL names. */
  jobWithRef(ref: string): SQL;
  /** The condition for spans that hold few of this log's jobs however wide they are, as the summaries' gaps do. */
  inSparseSpans(jobId: SQLWrapper, spans: IdSpan[]): SQL;
}

/** What a system supplies to be shown. */
export interface LogDefinition extends LogTraits {
  jobs: Projection<typeof jobs>;
  jobTables?: Projection<typeof jobTables>;
  exceptions?: Projection<typeof exceptions>;
  schemaChanges?: Projection<typeof schemaChanges>;
  fieldChanges?: Projection<typeof fieldChanges>;
}

/** The subqueries of a definition, as one kind of reader may see them. */
export interface LogView extends LogTraits {
  jobs: Projected<typeof jobs>;
  jobTables: Projected<typeof jobTables>;
  exceptions: Projected<typeof exceptions>;
  schemaChanges: Projected<typeof schemaChanges>;
  fieldChanges: Projected<typeof fieldChanges>;
}

/** One source's history, opened for one reader and one request. */
export interface Log extends LogView {
  source: Source;
  stream: Stream;
  reader: Reader;
  db: Database;
}

const MEMBERS_ONLY = ["configDirectory", "installDirectory", "processId"];
const TEXT = ["message", "traceback", "command", "output", "details"];

const views = new WeakMap<LogDefinition, Map<string, LogView>>();

/** Withholding happens here, below every query, so that no filter, search or sort can reveal what a page would not. */
export function viewFor(reader: Reader, definition: LogDefinition): LogView {
  const withheld = [...(reader.kind === "visitor" ? MEMBERS_ONLY : []), ...(seesText(reader) ? [] : TEXT)];
  const isAdmin = hasRole(reader, "admin");

  const known = views.get(definition) ?? new Map<string, LogView>();
  const key = `${isAdmin} ${withheld}`;
  const view = known.get(key) ?? {
    ...definition,
    jobs: project(jobs, definition.jobs, withheld),
    jobTables: project(jobTables, definition.jobTables ?? NO_ROWS, withheld),
    exceptions: project(exceptions, definition.exceptions ?? NO_ROWS, withheld),
    schemaChanges: project(schemaChanges, definition.schemaChanges ?? NO_ROWS, withheld),
    fieldChanges: project(fieldChanges, (isAdmin && definition.fieldChanges) || NO_ROWS, withheld),
  };
  views.set(definition, known.set(key, view));
  return view;
}
