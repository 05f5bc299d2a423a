import { sql } from "drizzle-orm";
import { isNameOf } from "@/db/conditions";
import { readEachLog } from "@/db/log/open-log";
import { schemaChanges } from "@/db/log/shape";
import type { Reader } from "@/lib/access";
import { resolveRange } from "@/lib/time/time-range";
import { changeStatus, type SchemaChangeFilters, schemaChangeCondition } from "./schema-change-filters";

type Facet = { value: string; count: number };

export interface SchemaChangeCounts {
  /** Whichever statuses are chosen. */
  ok: number;
  failed: number;
  /** Whichever tables are chosen; the most changed first. */
  tables: Facet[];
}

export async function countSchemaChanges(reader: Reader, filters: SchemaChangeFilters): Promise<SchemaChangeCounts> {
  const where = schemaChangeCondition({ q: filters.q }, resolveRange(filters));
  const isChosen = sql<boolean | null>`bool_or(${isNameOf(schemaChanges.table, filters.table) ?? sql`true`})`;
  const { results } = await readEachLog(reader, filters, (log) =>
    log.db
      .select({ table: schemaChanges.table, status: changeStatus, isChosen, count: sql`count(*)`.mapWith(Number) })
      .from(log.schemaChanges)
      .where(where)
      .groupBy(schemaChanges.table, schemaChanges.failed),
  );

  const totals = { ok: 0, failed: 0 };
  const tables = new Map<string, Facet>();
  for (const { table, status, isChosen, count } of results.flat()) {
    if (isChosen) totals[status] += count;
    if (!table || filters.status?.includes(status) === false) continue;
    const facet = tables.get(table.toLowerCase()) ?? { value: table, count: 0 };
    tables.set(table.toLowerCase(), { ...facet, count: facet.count + count });
  }
  return { ...totals, tables: [...tables.values()].sort((a, b) => b.count - a.count) };
}
