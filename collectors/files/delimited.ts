import Papa from "papaparse";
import { Problem } from "@/lib/problem";
import { MAX_LINE_LENGTH } from "./whole-lines";

export interface DelimitedRow {
  /** Where the row begins, counting from 1. */
  line: number;
  cells: string[];
}

/** The first row that matters: a header or, in a file without one, the first data. */
export interface FirstRow extends DelimitedRow {
  separator: string;
}

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_TITLE_LINES = 50;
const MAX_HEADER_LENGTH = 20_000;

/** The file's first lines, each split with every separator: what a header could be. */
export async function firstRowCandidates(pieces: AsyncIterable<string>): Promise<FirstRow[]> {
  let lines: string[] = [];
  for await (const piece of pieces) {
    lines = [...lines, ...piece.slice(0, -1).split("\n", MAX_TITLE_LINES - lines.length)];
    if (lines.length >= MAX_TITLE_LINES) break;
  }
  if (lines.every((line) => line.trim() === "")) throw new Problem("invalid", "The file is empty.");

  return lines.flatMap((text, index) =>
    SEPARATORS.map((separator) => {
      const [cells = []] = parse(text.slice(0, MAX_HEADER_LENGTH), separator, false).data;
      return { line: index + 1, separator, cells: cells.map((cell) => unpad(cell).trim()) };
    }),
  );
}

/** The rows that aren't empty, from a line on, in batches. */
export async function* delimitedRows(
  pieces: AsyncIterable<string>,
  separator: string,
  fromLine = 1,
): AsyncGenerator<DelimitedRow[]> {
  let line = 1;
  let pending = "";
  for await (const piece of pieces) {
    pending += piece;
    for (; line < fromLine && pending; line++) pending = pending.slice(pending.indexOf("\n") + 1);

    const { data, errors, meta } = parse(pending, separator, true);
    const rows: DelimitedRow[] = [];
    // Two searches of the piece spare looking at each of its cells.
    const hasPaddedQuotes = pending.includes(' "');
    const hasQuotes = pending.includes('"');
    data.forEach((cells, index) => {
      if (index === errors[0]?.row) throw unclosedQuote(line);
      if (cells.some((cell) => cell.trim() !== ""))
        rows.push({ line, cells: hasPaddedQuotes ? cells.map(unpad) : cells });
      line += 1 + (hasQuotes ? countLineBreaks(cells) : 0);
    });
    pending = pending.slice(meta.cursor);
    if (pending.length > MAX_LINE_LENGTH) throw unclosedQuote(line);
    yield rows;
  }
  if (pending) throw unclosedQuote(line);
}

function parse(text: string, delimiter: string, moreToCome: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: "\n" }).parse(text, 0, moreToCome);
}

/** After `a, "b"` the parser takes the quotes for part of the text. */
function unpad(cell: string): string {
  if (!cell.startsWith(" ")) return cell;
  return /^ +"(.*)" *$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
}

function countLineBreaks(cells: string[]): number {
  let count = 0;
  for (const cell of cells) {
    for (let at = cell.indexOf("\n"); at >= 0; at = cell.indexOf("\n", at + 1)) count++;
  }
  return count;
}

function unclosedQuote(line: number): Problem {
  return new Problem(
    "invalid",
    `Line ${line}: a quoted value is not closed where its cell ends. Close it, and double any quote inside it.`,
  );
}
