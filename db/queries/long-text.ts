import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Log } from "@/db/log/log";
import { Problem } from "@/lib/problem";

const DOWNLOAD_CHARACTERS = 8_000_000;

/** One row's value in a column that may hold any amount of text. */
export interface LongText {
  log: Log;
  column: SQLWrapper;
  from: SQLWrapper;
  where: SQL | undefined;
}

export type TextPart = {
  text: string;
  /** Characters in the whole text. */
  totalLength: number;
};

/** Empty where there is no text, or the reader may not see it. */
export async function readTextPart(
  { log, column, from, where }: LongText,
  offset: number,
  size: number,
): Promise<TextPart> {
  const [part] = await log.db.execute<TextPart>(sql`
    select coalesce(substr(${column}, ${offset + 1}::integer, ${size}::integer), '') as text,
      coalesce(length(${column}), 0) as "totalLength"
    from ${from} where ${where} limit 1`);
  if (!part) throw new Problem("not-found", "There is no such entry in the log. It may have been purged.");
  return part;
}

/** All of it, a part at a time, so that memory doesn't grow with it. A missing row is refused before it starts. */
export async function streamText(longText: LongText): Promise<ReadableStream<Uint8Array>> {
  const first = await readTextPart(longText, 0, DOWNLOAD_CHARACTERS);
  let offset = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { text } = offset === 0 ? first : await readTextPart(longText, offset, DOWNLOAD_CHARACTERS);
      controller.enqueue(Buffer.from(text));
      offset += DOWNLOAD_CHARACTERS;
      if (offset >= first.totalLength) controller.close();
    },
  });
}
