import type { LogRecord } from "@/collectors/records";
import { BadRow, quoted } from "./bad-row";
import type { Columns } from "./columns";
import { parseCount } from "./parse-count";
import type { TimeReader } from "./time-reader";

/** Turns a row into records, or throws BadRow. The same reader serves a system's table and its export. */
export type RowReader<Field extends string> = (row: Row<Field>) => LogRecord[];

export interface RowFormat<Field extends string> {
  columns: Columns<Field>;
  times: TimeReader;
  decimalMark: "." | ",";
}

export interface RowTime {
  at: Date;
  /** For keys: it stays the same when the source's time zone is corrected. */
  written: number;
}

const NULLS = new Set(["", "NULL", "null", "\\N", "(null)", "[NULL]"]);
const LONGEST_NULL = Math.max(...[...NULLS].map((word) => word.length));
const NO_FIGURE = /^(?:#?n\/a|na|nan|none|[-–—])$/i;
/** Leaves out 1,234, which has two readings. */
const DECIMAL = /^\d{1,15}(?:\.\d+|,(?!\d{3}$)\d+)?(?:e[+-]?\d\d?)?$/i;
const TRUE = /^(?:1(?:[.,]0+)?|t|true|y|yes|wahr|vrai|да|истина)$/i;
const FALSE = /^(?:0(?:[.,]0+)?|f|false|n|no|falsch|faux|нет|ложь)$/i;

/** One row's cells, read by field. An empty cell and a missing column both give undefined. */
export class Row<Field extends string> {
  constructor(
    private readonly cells: (string | null)[],
    private readonly format: RowFormat<Field>,
  ) {}

  has(field: Field): boolean {
    return this.format.columns.positions[field] !== undefined;
  }

  text(field: Field): string | undefined {
    return this.cell(this.format.columns.positions[field]);
  }

  count(field: Field): number | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    return parseCount(text, this.format.decimalMark) ?? this.rejectUnlessNoFigure(field, "is not a count");
  }

  /** For a value that is only shown: a number in any spelling becomes that number, and other text stays as it is. */
  numberOrText(field: Field): number | string | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (DECIMAL.test(text)) return Number(text.replace(",", "."));
    return NO_FIGURE.test(text) ? undefined : text;
  }

  flag(field: Field): boolean | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (FALSE.test(text)) return false;
    return TRUE.test(text) || this.rejectUnlessNoFigure(field, "is neither true nor false");
  }

  time(field: Field): RowTime | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    const written = this.format.times.read(text) ?? this.rejectUnlessNoFigure(field, "is not a date and time");
    // .NET and SQL Server write the year 1 or 1753 for "not yet".
    return !written || written.ms < 0 ? undefined : { at: this.format.times.toDate(written), written: written.ms };
  }

  /** The filled cells of the columns that the layout doesn't know, with their names. */
  others(): [name: string, value: string][] {
    const { names, others } = this.format.columns;
    const filled: [string, string][] = [];
    for (const position of others) {
      const value = this.cell(position);
      if (value !== undefined) filled.push([names[position] ?? "", value]);
    }
    return filled;
  }

  reject(field: Field, fault = "has no value"): never {
    const { names, positions } = this.format.columns;
    const text = this.text(field);
    throw new BadRow(
      `${names[positions[field] ?? -1] ?? field} ${text === undefined ? "" : `${quoted(text)} `}${fault}.`,
    );
  }

  /** For a cell that couldn't be read. "N/A" and its like are no fault. */
  private rejectUnlessNoFigure(field: Field, fault: string): undefined {
    if (!NO_FIGURE.test(this.text(field) ?? "")) this.reject(field, fault);
  }

  private cell(position: number | undefined): string | undefined {
    const text = position === undefined ? undefined : this.cells[position]?.trim();
    return text === undefined || (text.length <= LONGEST_NULL && NULLS.has(text)) ? undefined : text;
  }
}
