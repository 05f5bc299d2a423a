/** One setting of a source, as plain data for drawing its form. Every setting is text. */
export interface SourceField {
  name: string;
  label: string;
  initial: string;
  help?: string;
  /** Stored encrypted, and never sent back to a browser. */
  secret?: true;
  multiline?: true;
  /** Must not be empty while it is shown. */
  required?: true;
  /** Shown only while each of these other settings has one of the listed values. */
  when?: Record<string, string[]>;
  /** The choices: a label for each value. */
  options?: Record<string, string>;
}

/** What a browser may know of a source's settings. */
export interface SourceForm {
  fields: SourceField[];
  values: Record<string, string>;
  /** The names of the secrets that are stored. */
  storedSecrets: string[];
}

export function isShown({ when = {} }: SourceField, values: Record<string, unknown>): boolean {
  return Object.entries(when).every(([other, shownFor]) => shownFor.includes(String(values[other])));
}
