import type { ExceptionText } from "./diagnosis";
import { splitLines } from "./traceback";

/** An exception's lines in lower case, the frames apart from the rest. A search is for one line, so it loses nothing. */
export function searchText({ message, traceback, table }: ExceptionText): { words: string; frames: string } {
  const words = new Set<string>();
  const frames = new Set<string>();
  for (const rawLine of splitLines([table, message, traceback].join("\n").toLowerCase())) {
    const line = rawLine.trim();
    (line.startsWith("at ") ? frames : words).add(line);
  }
  return { words: [...words].join("\n"), frames: [...frames].join("\n") };
}
