import { type Frame, parseFrame } from "./frame";
import { parseThrowable, type Throwable } from "./throwable";

export type Cause = Throwable & {
  frames: Frame[];
  /** The N of `... N more`: frames left out because the enclosing exception shows them. */
  sharedFrames: number;
  /** Exceptions raised while cleaning up after this one, followed by their own causes. */
  suppressed: Cause[];
};

type Block = { heading: string[]; frames: Frame[]; sharedFrames: number; suppressed: Block[] };

const CAUSED_BY = "Caused by:";
const SUPPRESSED = "Suppressed:";
const SHARED_FRAMES = /^\.\.\. ?(\d{1,9}) (?:more|common frames omitted)/;
const MAX_PREAMBLE_LINES = 5;

/**
 * The chain of a Java traceback, outermost exception first and root cause last. Text that is no traceback gives one
 * cause with no class and no frames; blank text gives none. It makes one pass, and every pattern is bounded.
 */
export function parseTraceback(text: string): Cause[] {
  if (text.trim() === "") return [];
  const causes = splitBlocks(text).map(toCause);
  // A cut can leave a bare "Caused by:" at the end, or nothing above the first one.
  return causes.filter((cause) => cause.className !== null || cause.message !== "" || cause.frames.length > 0);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

function splitBlocks(text: string): Block[] {
  let owner = newBlock([]);
  let current = owner;
  const chain = [owner];
  let chainIndent: number | undefined;

  for (const rawLine of splitLines(text)) {
    const line = rawLine.trim();
    const indent = rawLine.length - rawLine.trimStart().length;
    if (line !== "") chainIndent ??= indent;

    if (line.startsWith(SUPPRESSED) && hasStack(current)) {
      current = newBlock([line.slice(SUPPRESSED.length)]);
      owner.suppressed.push(current);
    } else if (line.startsWith(CAUSED_BY)) {
      // Only its indent tells the cause of a suppressed exception from the next link of the chain.
      const belongsToSuppressed = current !== owner && indent > (chainIndent ?? 0);
      current = newBlock([line.slice(CAUSED_BY.length)]);
      if (belongsToSuppressed) {
        owner.suppressed.push(current);
      } else {
        owner = current;
        chain.push(current);
      }
    } else {
      addLine(current, line, rawLine);
    }
  }
  return chain;
}

function addLine(block: Block, line: string, rawLine: string): void {
  const frame = parseFrame(line);
  const shared = SHARED_FRAMES.exec(line)?.[1];
  if (frame) block.frames.push(frame);
  else if (shared) block.sharedFrames = Number(shared);
  else if (!hasStack(block)) block.heading.push(rawLine);
}

function newBlock(heading: string[]): Block {
  return { heading, frames: [], sharedFrames: 0, suppressed: [] };
}

function hasStack(block: Block): boolean {
  return block.frames.length > 0 || block.sharedFrames > 0;
}

function toCause({ heading, frames, sharedFrames, suppressed }: Block): Cause {
  // A logger may put lines of its own above the exception's.
  const start = heading.slice(0, MAX_PREAMBLE_LINES).findIndex((line) => parseThrowable(line).className !== null);
  const throwable = parseThrowable(heading.slice(Math.max(start, 0)).join("\n"));
  return { ...throwable, frames, sharedFrames, suppressed: suppressed.map(toCause) };
}
