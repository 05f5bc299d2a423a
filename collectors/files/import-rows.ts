import { setImmediate as nextTurn } from "node:timers/promises";
import type { LogRecord } from "@/collectors/records";
import { Ambiguous, BadRow } from "@/collectors/rows/bad-row";
import { type ImportedPage, PAGE_SIZE } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { type DelimitedRow, delimitedRows } from "./delimited";
import type { TextFile } from "./text-file";

/** Between turns nothing else runs, and so the database waits for its next statement. */
const ROWS_PER_TURN = 50;
/** In characters, so that long rows make for short pages. */
const MAX_PAGE_LENGTH = 2e6;

/** Gives each row to `read`, and notes the ones that it refuses. */
export async function* importRows(
  file: TextFile,
  from: { separator: string; line: number },
  read: (row: DelimitedRow) => LogRecord[] | Promise<LogRecord[]>,
): AsyncGenerator<ImportedPage> {
  let page: Omit<ImportedPage, "bytesRead"> = { records: [], rejected: [] };
  let pageLength = 0;
  let rowCount = 0;
  for await (const rows of delimitedRows(file.pieces(), from.separator, from.line)) {
    for (const row of rows) {
      if (++rowCount % ROWS_PER_TURN === 0) await nextTurn();
      for (const cell of row.cells) pageLength += cell.length;
      try {
        const records = read(row);
        for (const record of records instanceof Promise ? await records : records) page.records.push(record);
      } catch (error) {
        if (error instanceof Ambiguous) throw new Problem("invalid", `Line ${row.line}: ${error.message}`);
        if (!(error instanceof BadRow)) throw error;
        page.rejected.push({ line: row.line, reason: error.message });
      }
    }
    if (pageLength < MAX_PAGE_LENGTH && page.records.length + page.rejected.length < PAGE_SIZE) continue;
    yield { ...page, bytesRead: file.bytesRead };
    page = { records: [], rejected: [] };
    pageLength = 0;
  }
  yield { ...page, bytesRead: file.bytesRead };
}
