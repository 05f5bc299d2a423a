import type { Database } from "@/db/connection";
import type { LogView, Stream } from "@/db/log/log";
import type { Source } from "@/db/schema/sources";
import type { PurgeTable } from "./purge-table";

/** Tables whose rows go or stay together, a job at a time. */
export interface Family {
  stream: Stream;
  log: LogView;
  jobs: PurgeTable;
  /** The table of jobs and then its children, each after any that it may refer to. Rows are deleted in reverse. */
  tables: PurgeTable[];
}

/** All that the purge engine knows of a system. */
export interface Target {
  source: Source;
  /** Connected with the login that deletes, unless the target was opened only to be read. */
  db: Database;
  /** Which database and schema this is, for comparing. */
  identity: string;
  /** The same for people. */
  place: string;
  timeZone: string;
  families: Family[];
  ddlLog?: PurgeTable;
  fieldHistory?: PurgeTable;
  tables: PurgeTable[];
}
