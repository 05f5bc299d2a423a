/** Without it Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = "\uFEFF";

export const LINE_END = "\r\n";

/** Semicolons and tabs separate cells in some locales' Excel, and many readers trim bare spaces. */
const NEEDS_QUOTES = /[",;\t\r\n\uFEFF]|^ | $/;
const FORMULA_START = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

/** A row for a spreadsheet. Written here because a general library takes several times as long for a cell. */
export function csvLine(values: unknown[]): string {
  return values.map(csvCell).join(",") + LINE_END;
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export function csvCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string") return quoted(FORMULA_START.test(value) ? `'${value}` : value);
  if (value instanceof Date) return value.toISOString();
  return typeof value === "object" ? quoted(JSON.stringify(value)) : String(value);
}

function quoted(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
