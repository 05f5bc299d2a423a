import { toJobId } from "@/lib/systems/bulk-load";
import { type CollectedKind, VOCABULARIES, type Vocabulary } from "@/lib/systems/collected-systems";

type System = "copystorm" | CollectedKind;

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
