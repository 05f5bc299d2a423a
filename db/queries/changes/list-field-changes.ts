import { and, getTableColumns, getTableName, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import * as z from "zod";
import { containsText, inRange, isNameOf } from "@/db/conditions";
import { cancellable } from "@/db/log/cancellable";
import type { Log } from "@/db/log/log";
import { fieldChanges } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { keyset } from "@/db/paging/keyset";
import { type Page, type Positioned, pageAcrossLogs } from "@/db/paging/page";
import { assertRole, type Reader } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { pageFilter, rangeFilter, searchFilter, sourceFilter } from "@/lib/filters";
import { textSchema, wordListSchema } from "@/lib/input";
import { toLongId, toShortId } from "@/lib/systems/salesforce-id";
import { resolveRange } from "@/lib/time/time-range";

const SALESFORCE_ID = /^[a-zA-Z0-9]{15}(?:[a-zA-Z0-9]{3})?$/;

const idSchema = z.string().trim().regex(SALESFORCE_ID, "must be a Salesforce id of 15 or 18 letters and digits");
const namesSchema = wordListSchema(textSchema(255).trim());

export const fieldChangeFiltersSchema = z.object({
  ...sourceFilter,
  ...rangeFilter,
  ...searchFilter,
  ...pageFilter,
  table: namesSchema.optional().describe("Table names, in any letter case."),
  field: namesSchema.optional().describe("Field names, in any letter case."),
  record: idSchema.optional().describe("A record's id, of 15 or 18 characters."),
  user: idSchema.optional().describe("The id of the user who made the change."),
});

export type FieldChangeFilters = z.output<typeof fieldChangeFiltersSchema>;

export type FieldChange = Omit<typeof fieldChanges.$inferSelect, "rowId" | "bareAt"> & { source: string };

export const NEWEST_FIRST = [
  { value: fieldChanges.bareAt, descending: true, nullable: true },
  { value: fieldChanges.rowId, descending: true },
];

/** Newest first. It may have to read the whole table, so `signal` stops the query in the source's server. */
export function listFieldChanges(
  reader: Reader,
  filters: FieldChangeFilters,
  signal: AbortSignal,
): Promise<Page<FieldChange>> {
  assertRole(reader, "admin");
  const where = fieldChangeCondition(filters);
  const read = async (log: Log, after: Position | undefined, limit: number): Promise<Positioned<FieldChange>[]> => {
    const order = keyset(NEWEST_FIRST, after);
    const { rowId, bareAt, ...change } = getTableColumns(fieldChanges);
    const firstRows = log.db
      .select(getTableColumns(fieldChanges))
      .from(log.fieldChanges)
      .where(and(where, order.where))
      .orderBy(...order.orderBy)
      .limit(limit)
      .as(getTableName(fieldChanges));
    // Positions are worked out for the page alone, not for every row that is sorted.
    const rows = await cancellable(log, signal, async (db) =>
      db
        .select({ change, position: order.position })
        .from(firstRows)
        .orderBy(...order.orderBy),
    );
    return rows.map((row) => ({ item: { source: log.source.name, ...row.change }, position: row.position }));
  };
  return pageAcrossLogs(
    reader,
    filters,
    read,
    compareBy((change) => change.at, true),
  );
}

export function fieldChangeCondition({ table, field, record, user, q, ...range }: FieldChangeFilters): SQL | undefined {
  const searchedId = q !== undefined && SALESFORCE_ID.test(q) ? q : undefined;
  return and(
    inRange(fieldChanges.bareAt, resolveRange(range)),
    hasId(fieldChanges.recordId, record),
    hasId(fieldChanges.modifiedBy, user),
    isNameOf(fieldChanges.table, table),
    isNameOf(fieldChanges.field, field),
    or(hasId(fieldChanges.recordId, searchedId), containsText([fieldChanges.oldValue, fieldChanges.newValue], q)),
  );
}

/** The first 15 characters name the record, in whichever length it is stored. */
function hasId(column: SQLWrapper, id: string | undefined): SQL | undefined {
  return id === undefined ? undefined : sql`${column} like ${`${toShortId(toLongId(id) ?? id)}%`}`;
}
