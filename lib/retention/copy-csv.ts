/** Null is SQL's NULL. */
export type CsvRow = (string | null)[];

/** Reads the CSV that PostgreSQL's COPY writes, where only the quotes tell empty text from NULL. Papa Parse forgets quotes. */
export function parseCopyCsv(text: string): CsvRow[] {
  const rows: CsvRow[] = [];
  let row: CsvRow = [];
  for (let start = 0; start < text.length; ) {
    const isQuoted = text[start] === '"';
    const end = isQuoted ? endOfQuoted(text, start) : endOfBare(text, start);
    row.push(isQuoted ? text.slice(start + 1, end - 1).replaceAll('""', '"') : text.slice(start, end) || null);
    if (text[end] !== ",") {
      rows.push(row);
      row = [];
    }
    start = end + 1;
  }
  return rows;
}

function endOfQuoted(text: string, start: number): number {
  let end = start;
  while (text[end] === '"') end = text.indexOf('"', end + 1) + 1 || text.length;
  return end;
}

function endOfBare(text: string, start: number): number {
  let end = start;
  while (end < text.length && text[end] !== "," && text[end] !== "\n") end += 1;
  return end;
}
