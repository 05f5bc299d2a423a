import * as z from "zod";
import { Problem } from "./problem";

export type SearchParams = Record<string, string | string[] | undefined>;

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw Problem.fromIssues(result.error.issues);
  return result.data;
}

/** URL parameters or form fields as an object. A repeated name becomes a list, and an empty value is left out. */
export function fieldsOf(entries: URLSearchParams | FormData | SearchParams): Record<string, unknown> {
  const pairs = Symbol.iterator in entries ? [...entries] : Object.entries(entries);
  const fields = new Map<string, unknown[]>();
  for (const [name, value] of pairs) {
    const values = fields.get(name) ?? [];
    values.push(...[value].flat().filter(Boolean));
    if (values.length > 0) fields.set(name, values);
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length === 1 ? values[0] : values]));
}

/** Text of a stated length that PostgreSQL can hold. */
export function textSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength, `must be at most ${maxLength} characters long`)
    .refine((text) => !text.includes("\0"), "must not hold a NUL character");
}

const MAX_LIST_LENGTH = 200;

/** A field that may be given once or repeated. */
export function listSchema<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => [value].flat(), z.array(item).max(MAX_LIST_LENGTH));
}

/** A list of words, which may also be given as `a,b`. */
export function wordListSchema<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => String(value).split(","), z.array(item).max(MAX_LIST_LENGTH));
}

/** The id of one of Stormlog's own rows. */
export const rowIdSchema = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

/** What somebody calls a thing that they make. */
export const nameSchema = textSchema(80).trim().min(1, "is needed");
