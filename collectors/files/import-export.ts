import type { LogRecord } from "@/collectors/records";
import { BadRow } from "@/collectors/rows/bad-row";
import { type Layout, locateColumns, missingColumns } from "@/collectors/rows/columns";
import { Row, type RowFormat, type RowReader } from "@/collectors/rows/row";
import { TimeReader, type TimeSettings, UnknownDateOrder } from "@/collectors/rows/time-reader";
import type { ImportedPage } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { type DelimitedRow, delimitedRows, type FirstRow, firstRowCandidates } from "./delimited";
import { importRows } from "./import-rows";
import type { TextFile } from "./text-file";

interface TableExport<Field extends string> {
  /** Completes "This is not …". */
  description: string;
  layout: Layout<Field>;
  timeFields: NoInfer<Field>[];
  read: RowReader<Field>;
}

/** Imports a table that was saved as delimited text, with its header somewhere in the first lines. */
export async function* importExport<Field extends string>(
  file: TextFile,
  settings: TimeSettings,
  { description, layout, timeFields, read }: TableExport<Field>,
): AsyncGenerator<ImportedPage> {
  const header = findHeader(await firstRowCandidates(file.pieces()), layout, description);
  const body = { separator: header.separator, line: header.line + 1 };
  const format: RowFormat<Field> = {
    columns: locateColumns(layout, header.cells),
    times: new TimeReader(settings),
    // Spreadsheets separate with semicolons where the comma marks decimals.
    decimalMark: header.separator === ";" ? "," : ".",
  };

  async function lookAheadForDateOrder(): Promise<void> {
    for await (const rows of delimitedRows(file.pieces(), body.separator, body.line)) {
      const times = rows.flatMap(({ cells }) => timeFields.map((field) => new Row(cells, format).text(field) ?? ""));
      if (times.some((text) => format.times.learnFrom(text))) return;
    }
  }

  function readRow({ cells }: DelimitedRow): LogRecord[] | Promise<LogRecord[]> {
    if (header.cells.every((name, position) => name === cells[position]?.trim())) return [];
    if (cells.slice(header.cells.length).some((cell) => cell.trim() !== "")) {
      throw new BadRow(`The row has ${cells.length} cells, but the header has ${header.cells.length}.`);
    }
    const row = new Row(cells, format);
    try {
      return read(row);
    } catch (error) {
      if (!(error instanceof UnknownDateOrder)) throw error;
      return lookAheadForDateOrder().then(() => read(row));
    }
  }

  yield* importRows(file, body, readRow);
}

function findHeader<Field extends string>(
  candidates: FirstRow[],
  layout: Layout<Field>,
  description: string,
): FirstRow {
  let missing = missingColumns(layout, []);
  for (const candidate of candidates) {
    const lacks = missingColumns(layout, candidate.cells);
    if (lacks.length === 0) return candidate;
    if (lacks.length < missing.length) missing = lacks;
  }
  throw new Problem("invalid", `This is not ${description}: it has no header with ${missing.join(" and ")}.`);
}
