import { faultCodes } from "./fault-codes";
import { headline } from "./headline";

const MAX_MASKED_LENGTH = 200;

/** Applied in order to a headline, whose length is bounded. */
const VALUES: [pattern: RegExp, placeholder: string][] = [
  [/(?<!\w)'(?:[^']|'')*(?:'|$)/g, "'…'"],
  [/"[^"]*(?:"|$)/g, '"…"'],
  [/\b(?:INSERT INTO|DELETE FROM|MERGE INTO|SELECT|UPDATE) .*?(?= was aborted|\]; |$)/g, "<sql>"],
  [/=\([^)]*(?:\)|$)/g, "=(…)"],
  [/\b[a-z]{2,10}:\/\/\S+/g, "<url>"],
  [/(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+/g, "<address>"],
  [/(?<![\w>])(?:[A-Z]:\\|\/)[\w.-]+[\\/][^\s,;)]+/g, "<path>"],
];

const WORD = /[\p{L}\p{N}_]+(?:[-.,][\p{L}\p{N}_]+)*/gu;
const QUANTITY = /-?<n>(?: ?(?:ms|s|min|h|(?:millisecond|second|minute|hour|byte)s?|[kKMGT]i?B)\b)?/g;
const REPEATED_PLACEHOLDER = /(<n>|<id>|'…')(?:[,:/ ]{1,2}(?:<n>|<id>|'…'))+/g;

/** A message's headline with placeholders for whatever differs between occurrences of one fault. Codes are kept. */
export function maskMessage(message: string, table: string | null = null): string {
  const line = headline(message);
  const codes = new Set(faultCodes(line).map((code) => code.slice(code.indexOf(" ") + 1)));
  const masked = VALUES.reduce((text, [pattern, placeholder]) => text.replace(pattern, placeholder), line)
    .replace(WORD, (word) => (codes.has(word) ? word : maskWord(word, table)))
    .replace(QUANTITY, "<n>")
    .replace(REPEATED_PLACEHOLDER, "$1")
    .replace(/\s+/g, " ");
  const characters = [...masked];
  return characters.length > MAX_MASKED_LENGTH ? `${characters.slice(0, MAX_MASKED_LENGTH).join("")}…` : masked;
}

function maskWord(word: string, table: string | null): string {
  if (word === table) return "<table>";
  if (!/\d/.test(word)) return word;
  return /^[\d.,-]+[a-zA-Z]{0,3}$/.test(word) ? "<n>" : "<id>";
}
