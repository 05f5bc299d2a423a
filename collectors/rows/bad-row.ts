const MAX_QUOTED_LENGTH = 60;

/** One row can't be read. The others still can. */
export class BadRow extends Error {}

/** A value has two readings, or no row makes sense without it. Guessing could spoil them all, so the file is refused. */
export class Ambiguous extends Error {}

export function quoted(value: string): string {
  const characters = [...value.slice(0, 2 * MAX_QUOTED_LENGTH)];
  return characters.length > MAX_QUOTED_LENGTH ? `"${characters.slice(0, MAX_QUOTED_LENGTH).join("")}…"` : `"${value}"`;
}
