export type LogTable =
  | "copyforcejob"
  | "copyforcejobtable"
  | "copyforcejobexception"
  | "copyforceddllog"
  | "copyforcefieldhistory"
  | "copyforcemedicjob"
  | "copyforcemedicjobexception";

export type Row = Record<string, string | number | null>;

/** A row, and the moment at which CopyStorm writes it. */
export interface Entry {
  table: LogTable;
  at: number;
  row: Row;
}

/** PostgreSQL ignores the `Z` in a zoneless column, which then holds UTC. */
export function stamp(time: number): string {
  return new Date(time).toISOString();
}
