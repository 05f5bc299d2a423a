import { type SQL, sql } from "drizzle-orm";
import { SECOND } from "@/lib/time/duration";

export interface SentColumn {
  name: string;
  /** As PostgreSQL spells it. */
  type: string;
  values: unknown[];
}

/**
 * A subquery of the rows that these columns make up. PostgreSQL reads an array for each column three times as fast as
 * an object for each row.
 */
export function sendColumns(columns: SentColumn[]): SQL {
  const selected = columns.map(({ name, type, values }) => sql`${unnest(type, values)} as ${sql.identifier(name)}`);
  return sql`(select ${sql.join(selected, sql`, `)})`;
}

function unnest(type: string, values: unknown[]): SQL {
  if (type.startsWith("json"))
    return sql`${sql.raw(type)}_array_elements(${JSON.stringify(values)}::text::${sql.raw(type)})`;
  // Both sides take several times longer over a written time than over a number.
  if (type.startsWith("timestamp")) {
    const seconds = values.map((time) => (time instanceof Date ? time.getTime() / SECOND : time));
    return sql`to_timestamp(${unnest("double precision", seconds)})::timestamptz(3)`;
  }
  // Beside longer arrays, an empty one is filled up with NULLs.
  const isEmpty = values.every((value) => value == null);
  return sql`unnest(${arrayLiteral(isEmpty ? [] : values)}::text::${sql.raw(type)}[])`;
}

/** PostgreSQL writes a list as JSON does, except for the braces and that a backslash is followed by the character itself. */
function arrayLiteral(values: unknown[]): string {
  const list = JSON.stringify(values).slice(1, -1);
  return `{${list.replace(/\\(?:u....|.)/g, (escaped) => `\\${JSON.parse(`"${escaped}"`)}`)}}`;
}
