import { clip } from "@/lib/format";

/** A value in three parts. The outer two are what it shares with the value that it is compared with. */
export type MarkedValue = { before: string; changed: string; after: string };

/** Null where the field had no value. */
export type ValueDifference = { old: MarkedValue | null; new: MarkedValue | null };

const CONTEXT_LENGTH = 60;
const CHANGED_LENGTH = 400;
const WORDS = /\s+|\S+/g;

/** Marks the words in which two values differ. Long ones are cut around the difference, so that it is always in view. */
export function markDifference(oldValue: string | null, newValue: string | null): ValueDifference {
  const [oldWords, newWords] = [wordsOf(oldValue), wordsOf(newValue)];
  const shortest = Math.min(oldWords.length, newWords.length);
  let head = 0;
  while (head < shortest && oldWords[head] === newWords[head]) head++;
  let tail = 0;
  while (head + tail < shortest && oldWords.at(-1 - tail) === newWords.at(-1 - tail)) tail++;

  const mark = (words: string[]): MarkedValue => ({
    before: clipStart(words.slice(0, head).join("")),
    changed: clip(words.slice(head, words.length - tail).join(""), CHANGED_LENGTH),
    after: clip(words.slice(words.length - tail).join(""), CONTEXT_LENGTH),
  });
  return { old: oldValue === null ? null : mark(oldWords), new: newValue === null ? null : mark(newWords) };
}

function wordsOf(value: string | null): string[] {
  return value?.match(WORDS) ?? [];
}

function clipStart(text: string): string {
  return text.length > CONTEXT_LENGTH ? `…${text.slice(-CONTEXT_LENGTH).replace(/^\p{Surrogate}/u, "")}` : text;
}
