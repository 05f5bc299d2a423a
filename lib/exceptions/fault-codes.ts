import { KNOWN_FAULTS } from "./known-faults/catalog";

/** Places where a system states a code. Each prefix makes the code readable on its own. */
const STATED_CODES = [
  { prefix: "", pattern: /(?:exceptionCode|errorCode|statusCode)["']? ?[=:>] ?["']?([A-Z][A-Za-z_]{2,80})\b/ },
  { prefix: "", pattern: /\b(ORA-\d{5})\b/ },
  { prefix: "SQLSTATE ", pattern: /\bSQL ?state[ :=[]{1,3}((?=[A-Z]{0,4}\d)[0-9A-Z]{5})\b/i },
  { prefix: "error ", pattern: /\b(?:error code \[|SQL ?Code[:=] ?)(-?[1-9]\d{0,5})\b/i },
  { prefix: "HTTP ", pattern: /\bHTTP(?:\/[\d.]{1,3})?(?: response| status| error)?(?: code)?:? ([45]\d\d)\b/i },
];

const CONSTANT = /\b[A-Z][A-Z_]{4,80}\b/g;
const LEADING_CONSTANT = /^([A-Z]{2,40}_[A-Z_]{2,80})(?::|$)/;
const BULK_CODE = /^([A-Z][A-Z_]{2,80}):/;
const RECORD_VALUES = /\bDetail: [^\n]*|(?<=[(,] ?)'[^']*'?/g;
const KNOWN_CODES = new Set(KNOWN_FAULTS.flatMap((fault) => fault.codes ?? []));

/** The codes in a message that surely are codes, never words quoted from a record. */
export function faultCodes(message: string): string[] {
  const bulkCode = bulkErrorCode(message);
  if (bulkCode) return [bulkCode];

  const text = withoutRecordValues(message);
  const stated = STATED_CODES.flatMap(({ prefix, pattern }) => {
    const code = pattern.exec(text)?.[1];
    return code ? [prefix + code] : [];
  });
  const bare = text.match(CONSTANT)?.find((word) => KNOWN_CODES.has(word));
  return [...new Set(bare ? [bare, ...stated] : stated)];
}

/** A message's opening `SOME_CONSTANT:`. It is probably a code, which is enough to group by but not to publish. */
export function probableCode(message: string): string | null {
  return LEADING_CONSTANT.exec(message)?.[1] ?? null;
}

/** The code of a Salesforce Bulk record error, which reads `CODE:message:fields --`. */
export function bulkErrorCode(message: string): string | null {
  return message.trimEnd().endsWith("--") ? (BULK_CODE.exec(message)?.[1] ?? null) : null;
}

/** Drops PostgreSQL's `Detail:` lines and the quoted values of an SQL list, where a record may mention any code. */
function withoutRecordValues(message: string): string {
  return message.replace(RECORD_VALUES, "");
}
