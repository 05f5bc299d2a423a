import { and, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { cancellable } from "@/db/log/cancellable";
import { millis } from "@/db/log/column-types";
import { csvCells } from "@/db/log/csv-cells";
import type { Log } from "@/db/log/log";
import { fieldChanges } from "@/db/log/shape";
import type { Position } from "@/db/paging/cursor";
import { keyset } from "@/db/paging/keyset";
import { type Positioned, pageAcrossLogs } from "@/db/paging/page";
import { printPages } from "@/db/paging/print-pages";
import { assertRole, type Reader } from "@/lib/access";
import { compareBy } from "@/lib/compare";
import { csvCell, LINE_END } from "@/lib/web/csv";
import { inStretch, isAsSurveyed, nextStretch, secondsOfChange, surveyZones, type Zone } from "./field-change-zones";
import { type FieldChangeFilters, fieldChangeCondition, NEWEST_FIRST } from "./list-field-changes";

const TEXTS = ["table", "recordId", "field", "oldValue", "newValue", "modifiedBy"] as const;

type Row = Record<(typeof TEXTS)[number], string | null> & {
  atCell: string;
  modifiedAtCell: string;
  millis: number | null;
  /** The list's own, and then the time as zones have it. */
  position: Position;
};

type Line = { source: string; row: Row };

/** Field history as CSV, in the order of its list. */
export function exportFieldChanges(
  reader: Reader,
  filters: FieldChangeFilters,
  signal: AbortSignal,
): AsyncGenerator<string> {
  assertRole(reader, "admin");
  const where = fieldChangeCondition(filters);
  const surveys = new Map<number, Zone[]>();

  async function narrow(db: Database, log: Log, after: number, limit: number): Promise<SQL | undefined> {
    const zones = surveys.get(log.source.id) ?? (await surveyZones(db, log, where));
    surveys.set(log.source.id, zones);
    const stretch = nextStretch(zones, after, limit);
    if (!stretch) return undefined;
    if (await isAsSurveyed(db, log, where, zones, stretch)) return inStretch(stretch);
    surveys.delete(log.source.id);
    return undefined;
  }

  const read = (log: Log, position: Position | undefined, limit: number): Promise<Positioned<Line>[]> =>
    cancellable(log, signal, async (db) => {
      const [after, seconds] = [position?.slice(0, -1), position?.at(-1)];
      const stretch = seconds ? await narrow(db, log, Number(seconds), limit) : undefined;
      const lines = await readLines(db, log, and(where, stretch), after, limit);
      // A short page would end the list, so it must not come of rows deleted a moment ago.
      return stretch && lines.length < limit ? readLines(db, log, where, after, limit) : lines;
    });
  const compare = compareBy((line: Line) => line.row.millis, true);
  return printPages((cursor) => pageAcrossLogs(reader, { ...filters, cursor }, read, compare), print);
}

async function readLines(
  db: Database,
  log: Log,
  where: SQL | undefined,
  after: Position | undefined,
  limit: number,
): Promise<Positioned<Line>[]> {
  const order = keyset(NEWEST_FIRST, after);
  const orderBy = sql`order by ${sql.join(order.orderBy, sql`, `)}`;
  const texts = TEXTS.map((name) => sql`${fieldChanges[name]} as ${sql.identifier(name)}`);
  const rows = await db.execute<Row>(sql`
    select ${sql.join(texts, sql`, `)}, ${csvCells([fieldChanges.at])} as "atCell",
      ${csvCells([fieldChanges.modifiedAt])} as "modifiedAtCell", ${millis(sql`${fieldChanges.at}`)} as millis,
      array_append(${order.position}, ${secondsOfChange}::text) as position
    from (select * from ${log.fieldChanges} where ${and(where, order.where) ?? sql`true`} ${orderBy} limit ${limit})
      as ${fieldChanges} ${orderBy}`);
  return rows.map((row) => ({ item: { source: log.source.name, row }, position: row.position }));
}

function print({ source, row }: Line): string {
  const texts = TEXTS.map((name) => csvCell(row[name])).join(",");
  return `${csvCell(source)},${row.atCell},${texts},${row.modifiedAtCell}${LINE_END}`;
}
