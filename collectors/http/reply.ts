/// <reference lib="es2024.string" />
import * as z from "zod";
import { parseWrittenTime } from "@/collectors/rows/written-time";
import { Problem } from "@/lib/problem";

/** For replies that are held in memory. Result files are streamed. */
const MAX_REPLY_BYTES = 64e6;

export async function* replyBytes(response: Response): AsyncGenerator<Uint8Array> {
  try {
    if (response.body) yield* response.body as unknown as AsyncIterable<Uint8Array>;
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") throw error;
    throw new Problem("unavailable", "The reply broke off.", { cause: error });
  }
}

export async function replyText(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of replyBytes(response)) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Problem("unavailable", `A reply exceeds ${MAX_REPLY_BYTES / 1e6} MB.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function jsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The message names the field but never quotes the reply, which can hold secrets. */
export function expectShape<Shape>(schema: z.ZodType<Shape>, reply: unknown, what: string): Shape {
  const result = schema.safeParse(reply);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".");
  throw new Problem("unavailable", `The reply is not ${what}${field ? `: ${field} is missing or malformed` : ""}.`);
}

/** APIs send one field now as text and now as a number, so these take both. */
export const textField = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).replaceAll("\0", "").toWellFormed());

/** An optional field that is null, empty or malformed is absent. */
export const optionalText = textField.pipe(z.string().min(1)).optional().catch(undefined);

export const optionalCount = textField
  .pipe(z.string().regex(/^\d{1,15}$/))
  .transform(Number)
  .optional()
  .catch(undefined);

export const optionalFlag = z.union([z.boolean(), z.stringbool()]).optional().catch(undefined);

/** Both APIs speak UTC. A time before 1970 is .NET's way to say "not yet". */
export const optionalTime = optionalText.transform((text) => {
  const time = text === undefined ? null : parseWrittenTime(text);
  return time && time.ms >= 0 ? new Date(time.ms) : undefined;
});
