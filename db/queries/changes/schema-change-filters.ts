import { and, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { containsText, inRange, isNameOf, isOneOf } from "@/db/conditions";
import { schemaChanges } from "@/db/log/shape";
import { pageFilter, rangeFilter, searchFilter, sourceFilter } from "@/lib/filters";
import { listSchema, textSchema, wordListSchema } from "@/lib/input";
import type { TimeRange } from "@/lib/time/time-range";

export const schemaChangeFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  table: listSchema(textSchema(255)).optional().describe("Table names, in any letter case."),
  status: wordListSchema(z.enum(["ok", "failed"])).optional(),
});

export type SchemaChangeFilters = z.output<typeof schemaChangeFiltersSchema>;

export const changeStatus = sql<"ok" | "failed">`case when ${schemaChanges.failed} then 'failed' else 'ok' end`;

export function schemaChangeCondition(
  { table, status, q }: Partial<SchemaChangeFilters>,
  range: TimeRange,
): SQL | undefined {
  return and(
    inRange(schemaChanges.at, range),
    isNameOf(schemaChanges.table, table),
    isOneOf(changeStatus, status),
    containsText([schemaChanges.table, schemaChanges.command, schemaChanges.traceback], q),
  );
}
