import { type SQL, sql } from "drizzle-orm";
import { collectedJobIds } from "@/db/schema/collected";
import { collections } from "@/db/schema/collections";
import type { CollectedTable } from "./tables";

/** A source's rows as readers see them: without those of an import that is under way, or that never finished. */
export function publishedRows(table: CollectedTable, sourceId: number): SQL {
  const revision = sql`coalesce((select published from ${collections} where source_id = ${sourceId}), 0)`;
  const isPublished = sql`${table.addedIn} <= ${revision} and ${table.replacedIn} > ${revision}`;
  // Nearly every row is. The planner expects that of `<>`, but would guess a ninth for the two comparisons.
  return sql`(${table.sourceId} = ${sourceId} and (${isPublished})::integer <> 0)`;
}

/** The number of the job that the system calls `ref`. */
export function jobIdOf(sourceId: number, ref: string): SQL {
  return sql`(select job_id from ${collectedJobIds} where source_id = ${sourceId} and ref = ${ref})`;
}
