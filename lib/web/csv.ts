import Papa from "papaparse";

/** Without it Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

const LINE_END = "\r\n";
/** These separate cells in some locales' Excel. */
const OTHER_SEPARATORS = /[;\t]/;
const FORMULA_START = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

/** Rows for a spreadsheet. Text that it would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function toCsv(rows: unknown[][]): string {
  if (rows.length === 0) return "";
  const cells = rows.map((row) => row.map(cellOf));
  return Papa.unparse(cells, { newline: LINE_END, quotes: (cell) => OTHER_SEPARATORS.test(cell) }) + LINE_END;
}

function cellOf(value: unknown): string {
  if (typeof value === "string") return FORMULA_START.test(value) ? `'${value}` : value;
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Writes single cells, each distinct text only once. */
export function csvCells(): (text: string | null) => string {
  const written = new Map<string | null, string>();
  return (text) => {
    const cell = written.get(text) ?? toCsv([[text]]).slice(0, -LINE_END.length);
    written.set(text, cell);
    return cell;
  };
}
