import { Problem } from "@/lib/problem";
import { remembering } from "@/lib/remembering";

/** The fields that a system's table has, each with the names it may go by, the usual one first. */
export type Layout<Field extends string> = Record<Field, { names: string[]; required?: true }>;

/** Where a layout's fields are in one file or table. */
export interface Columns<Field extends string> {
  names: string[];
  positions: Partial<Record<Field, number>>;
  /** The named columns that the layout doesn't know. */
  others: number[];
}

/** Makes `OP_SUCC`, `Op Succ` and `opSucc` one name, and `Not Processed` and `NOT_PROCESSED` one word. */
export const fold = remembering((name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));

export function missingColumns<Field extends string>(layout: Layout<Field>, names: string[]): string[] {
  const present = new Set(names.map(fold));
  return Object.values<Layout<Field>[Field]>(layout)
    .filter((field) => field.required && !field.names.some((name) => name && present.has(fold(name))))
    .map((field) => field.names.find(Boolean) ?? "");
}

export function locateColumns<Field extends string>(layout: Layout<Field>, names: string[]): Columns<Field> {
  const folded = names.map(fold);
  const positions: Columns<Field>["positions"] = {};
  for (const field in layout) {
    const name = layout[field].names.map(fold).find((candidate) => candidate && folded.includes(candidate));
    if (name === undefined) continue;
    const position = folded.indexOf(name);
    if (position !== folded.lastIndexOf(name)) {
      throw new Problem("invalid", `Two columns are named ${names[position]}. Remove or rename one of them.`);
    }
    positions[field] = position;
  }
  const known = new Set(Object.values(positions));
  const others = [...names.keys()].filter((position) => names[position] && !known.has(position));
  return { names, positions, others };
}
