import { toJobId } from "@/lib/systems/bulk-load";
import { type CollectedKind, VOCABULARIES, type Vocabulary } from "@/lib/systems/collected-systems";

type System = "copystorm" | CollectedKind;

const SHORT_ID_LENGTH = 8;

const COPYSTORM: Vocabulary = { system: "CopyStorm", job: "Job", config: "Config", copied: "Copied" };
const SEVERAL: Vocabulary = { ...COPYSTORM, system: "All systems", failed: "Failed" };

/** A system's own words, or common ones where several are shown together. */
export function wordsFor(systems: System[]): Vocabulary {
  const [system = "copystorm", ...others] = new Set(systems);
  if (others.length > 0) return SEVERAL;
  return system === "copystorm" ? COPYSTORM : VOCABULARIES[system];
}

/** Without the capital that it has as a heading. An abbreviation keeps its own. */
export function inSentence(word: string): string {
  return word.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}

/** CopyStorm can be run without a config file. */
export function configName(config: string | null): string {
  return config ?? "No config file";
}

/** CopyStorm numbers its jobs and Salesforce names them. Any other id is a hash of ours, which tells a reader nothing. */
export function isOwnId(id: number | string): boolean {
  return typeof id === "number" || /^\d{1,15}$/.test(id) || toJobId(id) !== null;
}

/** For a narrow column: the part of a long id that differs from its neighbours'. */
export function shortId(id: number | string): string {
  const text = String(id);
  if (typeof id === "number" || text.length <= SHORT_ID_LENGTH) return text;
  // Salesforce counts at the end, and Scribe's own id follows our hash of the solution.
  const ending = toJobId(text) ? text : /^[\da-f]{8}-(.+)/.exec(text)?.[1];
  return ending ? `…${ending.slice(-SHORT_ID_LENGTH)}` : `${text.slice(0, SHORT_ID_LENGTH)}…`;
}
