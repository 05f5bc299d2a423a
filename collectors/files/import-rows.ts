import type { LogRecord } from "@/collectors/records";
import { Ambiguous, BadRow } from "@/collectors/rows/bad-row";
import type { ImportedPage } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { type DelimitedRow, delimitedRows } from "./delimited";
import type { TextFile } from "./text-file";

/** Gives each row to `read`, and notes the ones that it refuses. A page is one piece of the file. */
export async function* importRows(
  file: TextFile,
  from: { separator: string; line: number },
  read: (row: DelimitedRow) => LogRecord[] | Promise<LogRecord[]>,
): AsyncGenerator<ImportedPage> {
  for await (const rows of delimitedRows(file.pieces(), from.separator, from.line)) {
    const page: ImportedPage = { records: [], rejected: [], bytesRead: file.bytesRead };
    for (const row of rows) {
      try {
        const records = read(row);
        page.records.push(...(records instanceof Promise ? await records : records));
      } catch (error) {
        if (error instanceof Ambiguous) throw new Problem("invalid", `Line ${row.line}: ${error.message}`);
        if (!(error instanceof BadRow)) throw error;
        page.rejected.push({ line: row.line, reason: error.message });
      }
    }
    yield page;
  }
}
