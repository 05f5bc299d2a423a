import { remembering } from "@/lib/remembering";

export type OperationKind = "start" | "error" | "skip" | "add" | "end" | "other";

interface Phrase {
  text: string;
  /** Written in quotes, so that "end" fits "End" and "EndTask" but not "Endpoint". */
  isWhole: boolean;
}

const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;

/** Foresight doesn't document what its engine writes to OP. These cover its manuals' names, and likely Russian ones. */
export const DEFAULT_WORDING = {
  startWords: "start, begin, начал, запуск, старт",
  errorWords: "error, ошибк",
  skipWords: "skip, пропус, пропущ",
  addWords: '"add", adds, added, adding, addition, добавл',
  endWords: 'complet, "end", ends, ended, ending, finish, оконч, заверш, конец',
};

/** Tells what an OP means. The longest phrase that fits wins, except that any mention of an error is an error. */
export function operationClassifier(settings: typeof DEFAULT_WORDING): (operation: string) => OperationKind {
  const errors = phrasesOf(settings.errorWords);
  const wordings = {
    start: settings.startWords,
    end: settings.endWords,
    skip: settings.skipWords,
    add: settings.addWords,
  };
  const others = Object.entries(wordings)
    .flatMap(([kind, words]) => phrasesOf(words).map((phrase) => ({ kind: kind as OperationKind, ...phrase })))
    .sort((a, b) => b.text.length - a.text.length);

  function classify(operation: string): OperationKind {
    const words = spaced(operation);
    const wholeWords = `${words} \n${spaced(operation.replace(CAMEL_HUMP, " "))} `;
    const fits = ({ text, isWhole }: Phrase): boolean =>
      isWhole ? wholeWords.includes(`${text} `) : words.includes(text);
    const best = others.find(fits);
    // "Completed with errors" still ends a run, if the wording of a completion spells that out.
    const error = errors.some((phrase) => fits(phrase) && !best?.text.includes(phrase.text));
    return error ? "error" : (best?.kind ?? "other");
  }

  return remembering(classify);
}

function phrasesOf(words: string): Phrase[] {
  return words
    .split(",")
    .map((written) => ({ text: spaced(written), isWhole: written.includes('"') }))
    .filter(({ text }) => text !== "");
}

/** Lower case, with a space before each word, so that "end" fits "End of execution" but not "Append". */
function spaced(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => ` ${word}`).join("");
}
