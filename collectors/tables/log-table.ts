import type { Sql } from "postgres";
import * as z from "zod";
import { realClock } from "@/collectors/clock";
import type { LogRecord } from "@/collectors/records";
import { Ambiguous, BadRow } from "@/collectors/rows/bad-row";
import type { Layout } from "@/collectors/rows/columns";
import { Row, type RowFormat, type RowReader } from "@/collectors/rows/row";
import { TimeReader, type TimeSettings } from "@/collectors/rows/time-reader";
import { Setbacks } from "@/collectors/setbacks";
import { type Collection, PAGE_SIZE } from "@/collectors/system";
import { quoteName } from "@/lib/postgres/quote-name";
import { DAY } from "@/lib/time/duration";
import { type ForeignTable, findTable, readingFrom } from "./foreign-database";

/** Covers any zone's distance from UTC, and leaves ten hours for rows that are committed late. */
const DEFAULT_OVERLAP = DAY;

export const tableWatermark = z.object({ newest: z.number().optional() });

export interface LogTable<Field extends string> {
  name: string;
  layout: Layout<Field>;
  orderedBy: NoInfer<Field>;
  /** How far behind its newest row the table can still change. */
  overlap?: number;
  /** Reads only the rows with this value, if the table has the column. */
  only?: { field: NoInfer<Field>; value: string };
  /** Whether the columns that the layout doesn't know are read too. */
  withOthers?: true;
  read: RowReader<Field>;
}

type TableSettings = TimeSettings & { databaseUrl: string };

/** Reads the rows since the watermark, oldest first, and moves the watermark along. */
export function readLogTable<Field extends string>(
  settings: TableSettings,
  log: LogTable<Field>,
  watermark: z.infer<typeof tableWatermark>,
  { signal, clock = realClock }: Collection,
): AsyncGenerator<LogRecord[]> {
  return readingFrom(settings.databaseUrl, signal, async function* (sql) {
    const table = await findTable(sql, log.name, log.layout);
    const format: RowFormat<Field> = { columns: table.columns, times: new TimeReader(settings), decimalMark: "." };
    const setbacks = new Setbacks();
    const since = watermark.newest === undefined ? null : watermark.newest - (log.overlap ?? DEFAULT_OVERLAP);

    for await (const rows of selectRows(sql, table, log, since).values().cursor(PAGE_SIZE)) {
      const records: LogRecord[] = [];
      let newest = watermark.newest;
      for (const cells of rows) {
        try {
          const row = new Row(cells, format);
          const at = row.time(log.orderedBy)?.at.getTime();
          // A row from the future must not hide the ones that are still to come.
          if (at !== undefined) newest = Math.max(newest ?? 0, Math.min(at, clock.now()));
          records.push(...log.read(row));
        } catch (error) {
          if (!(error instanceof BadRow || error instanceof Ambiguous)) throw error;
          setbacks.add(`A row of ${table.name} was left out: ${error.message}`);
        }
      }
      watermark.newest = newest;
      yield records;
    }
    setbacks.report();
  });
}

export async function testLogTable<Field extends string>(
  settings: TableSettings,
  log: Pick<LogTable<Field>, "name" | "layout" | "withOthers">,
  signal: AbortSignal,
): Promise<string> {
  const findings = readingFrom(settings.databaseUrl, signal, async function* (sql) {
    const table = await findTable(sql, log.name, log.layout);
    const rows = await sql.unsafe(
      `select ${selectList(table, log.withOthers).join(", ")} from ${table.name} as log limit 1`,
    );
    yield `${table.name} can be read${rows.length === 0 ? ", and is empty" : ""}.`;
  });
  let answer = "";
  for await (const finding of findings) answer = finding;
  return answer;
}

/** Everything comes as text, to be read like a file's cells. Binary columns, such as Pega's BLOB, stay where they are. */
function selectList<Field extends string>({ columns, types }: ForeignTable<Field>, withOthers = false): string[] {
  const wanted = new Set([...Object.values(columns.positions), ...(withOthers ? columns.others : [])]);
  return columns.names.map((name, position) =>
    wanted.has(position) && types[position] !== "bytea" ? `log.${quoteName(name)}::text` : "null",
  );
}

function selectRows<Field extends string>(
  sql: Sql,
  table: ForeignTable<Field>,
  log: LogTable<Field>,
  since: number | null,
): ReturnType<Sql["unsafe"]> {
  const { names, positions } = table.columns;
  const timePosition = positions[log.orderedBy] ?? 0;
  const time = `log.${quoteName(names[timePosition] ?? "")}`;
  const conditions = ["true"];
  const values: string[] = [];

  // Times kept as text don't sort reliably, so such a table is read whole.
  if (since !== null && /^(?:timestamp|date)/.test(table.types[timePosition] ?? "")) {
    conditions.push(`${time} >= $${values.push(new Date(since).toISOString())}::timestamptz`);
  }
  const filtered = log.only && names[positions[log.only.field] ?? -1];
  if (log.only && filtered) conditions.push(`log.${quoteName(filtered)}::text = $${values.push(log.only.value)}`);

  // Rows of one time come in a fixed order, so that they get the same keys at each reading.
  const list = selectList(table, log.withOthers);
  const order = [time, ...list.filter((column) => column !== "null")];
  return sql.unsafe(
    `select ${list.join(", ")} from ${table.name} as log where ${conditions.join(" and ")} order by ${order.join(", ")}`,
    values,
  );
}
