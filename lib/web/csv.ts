import { stringify } from "csv-stringify/sync";

/** Without it Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

const FORMULA_START = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

/** Rows for a spreadsheet. Text that it would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(rows: unknown[][]): string {
  return stringify(rows, {
    record_delimiter: "windows",
    // Semicolons and tabs separate cells in some locales' Excel.
    quoted_match: /[\r\n;\t]/,
    cast: {
      string: (text) => (FORMULA_START.test(text) ? `'${text}` : text),
      date: (date) => date.toISOString(),
      boolean: String,
    },
  });
}

/** Writes single cells, each distinct text only once. */
export function csvCells(): (text: string | null) => string {
  const written = new Map<string | null, string>();
  return (text) => {
    const cell = written.get(text) ?? toCsv([[text]]).slice(0, -"\r\n".length);
    written.set(text, cell);
    return cell;
  };
}
