import { type ParamChanges, withQuery } from "./search-params";

type Id = string | number;
type JobName = { source: string; id: Id };
type ExceptionName = { source: string; stream: string; jobKey: Id; id: string };

/** Stands in a path for an exception whose id is empty. */
export const NO_EXCEPTION_ID = "-";

function exceptionSegments({ source, stream, jobKey, id }: ExceptionName): Id[] {
  return [source, stream, jobKey, id || NO_EXCEPTION_ID];
}

function path(section: string, segments: Id[], params?: ParamChanges): string {
  return withQuery([section, ...segments.map(encodeURIComponent)].join("/"), params);
}

/** The address of every page, encoded. */
export const paths = {
  overview: (params?: ParamChanges): string => withQuery("/", params),
  jobs: (params?: ParamChanges): string => withQuery("/jobs", params),
  job: (source: string, id: Id, params?: ParamChanges): string => path("/jobs", [source, id], params),
  compareJobs: (a: JobName, b: JobName): string =>
    withQuery("/jobs/compare", { a: `${a.source}/${a.id}`, b: `${b.source}/${b.id}` }),
  config: (source: string, configId: string): string => withQuery("/jobs", { source, config: configId }),
  tables: (params?: ParamChanges): string => withQuery("/tables", params),
  tableGrid: (params?: ParamChanges): string => withQuery("/tables/grid", params),
  table: (source: string, name: string, params?: ParamChanges): string => path("/tables", [source, name], params),
  exceptions: (params?: ParamChanges): string => withQuery("/exceptions", params),
  exceptionGroup: (group: string, params?: ParamChanges): string => path("/exceptions", [group], params),
  occurrences: (params?: ParamChanges): string => withQuery("/exceptions/occurrences", params),
  exception: (name: ExceptionName): string => path("/exceptions/occurrences", exceptionSegments(name)),
  traceback: (name: ExceptionName): string => path("/api/v1/exceptions", [...exceptionSegments(name), "traceback"]),
  schemaChange: (source: string, id: Id): string => path("/schema-changes", [source, id]),
  schemaChangeTraceback: (source: string, id: Id): string => path("/api/v1/schema-changes", [source, id, "traceback"]),
  medic: (params?: ParamChanges): string => withQuery("/medic", params),
  medicRun: (source: string, id: Id): string => path("/medic", [source, id]),
  medicOutput: (source: string, id: Id): string => path("/api/v1/medic", [source, id, "output"]),
  schemaChanges: (params?: ParamChanges): string => withQuery("/schema-changes", params),
  events: (params?: ParamChanges): string => withQuery("/events", params),
  event: (source: string, id: Id): string => path("/events", [source, id]),
  eventText: (source: string, id: Id): string => path("/api/v1/events", [source, id, "text"]),
  archival: (params?: ParamChanges): string => withQuery("/archival", params),
  bulkExport: (source: string, id: Id, list: "batches" | "records"): string =>
    path("/api/v1/jobs", [source, id, list], { format: "csv" }),
  fieldHistory: (params?: ParamChanges): string => withQuery("/field-history", params),
  retention: (params?: ParamChanges): string => withQuery("/retention", params),
  purge: (id: string): string => path("/retention", [id]),
  purgeArchive: (id: string): string => path("/api/v1/purges", [id, "archive"]),
  settings: (...segments: Id[]): string => path("/settings", segments),
  login: (next?: string | null): string => withQuery("/login", { next: next === "/" ? null : next }),
  setUp: (token: string): string => path("/set-up", [token]),
  welcome: (token: string): string => path("/welcome", [token]),
  share: (token: string): string => path("/share", [token]),
};
