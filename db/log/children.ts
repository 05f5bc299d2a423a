import { Subquery, sql } from "drizzle-orm";
import { inSpans } from "@/db/conditions";
import type { IdSpan } from "@/lib/id-spans";
import type { Log } from "./log";

/**
 * A log's tables or exceptions, for joining to the jobs in the spans. Where the source has no index on them they are
 * fetched once, since the planner would otherwise scan the whole table again for each job.
 */
export function childrenOf<Name extends "jobTables" | "exceptions">(log: Log, name: Name, spans: IdSpan[]): Log[Name] {
  const children = log[name];
  if (log.childrenIndexed) return children;
  const rows = sql`select * from ${children} where ${inSpans(sql`job_id`, spans)}`;
  const { selectedFields, alias } = children._;
  return new Subquery(
    sql`with fetched as materialized (${rows}) select * from fetched`,
    selectedFields,
    alias,
  ) as Log[Name];
}
