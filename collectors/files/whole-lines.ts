import { Problem } from "@/lib/problem";

/** In characters, for a line and for a row that spans lines. */
export const MAX_LINE_LENGTH = 16e6;

/** Decodes bytes into pieces of text that end with a line feed. CRLF and CR become LF, and NULs are dropped. */
export async function* wholeLines(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  decoder = new TextDecoder(),
): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of bytes) {
    const text = decoder.decode(chunk, { stream: true });
    // A CR at the very end may be half of a CRLF.
    const lineFeedEnd = text.lastIndexOf("\n") + 1;
    const end = lineFeedEnd + text.slice(lineFeedEnd, -1).lastIndexOf("\r") + 1;
    if (end > 0) {
      yield tidy(rest + text.slice(0, end));
      rest = "";
    }
    rest += text.slice(end);
    if (rest.length > MAX_LINE_LENGTH) {
      throw new Problem("invalid", `A line is longer than ${MAX_LINE_LENGTH / 1e6} MB, so this is no log file.`);
    }
  }
  rest += decoder.decode();
  if (rest) yield tidy(`${rest}\n`);
}

function tidy(text: string): string {
  // Most text has no CR, and then the pattern needn't run.
  return (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text).replaceAll("\0", "");
}
