import { uniq } from "es-toolkit/array";
import { bulkErrorCode, faultCodes, probableCode } from "./fault-codes";
import { matchKnownFault } from "./known-faults/catalog";
import type { KnownFault } from "./known-faults/known-fault";
import { maskMessage } from "./mask";
import { isConventionalName, parseThrowable, simpleName, type Throwable } from "./throwable";
import { type Cause, parseTraceback } from "./traceback";

export type ExceptionText = { message: string | null; traceback: string | null; table?: string | null };

export type Diagnosis = {
  /** Outermost first, root cause last. Empty without a traceback. */
  causes: Cause[];
  /** Root cause first. Includes words that only look like codes. */
  codes: string[];
  /** Null for a Bulk record error, whose wording differs by record and field. */
  maskedMessage: string | null;
  knownFault: KnownFault | null;
  /** May hold words of the message: for signed-in people only. */
  title: string;
  /** Class and fault code alone, never message text: safe for alerts and public links. */
  label: string;
};

/** Of a longer chain, only the links nearest the root are searched for codes. */
const MAX_EXAMINED_CAUSES = 20;
const MAX_LABEL_CODES = 2;

/** Everything that can be read from an exception's text. */
export function diagnose({ message, traceback, table = null }: ExceptionText): Diagnosis {
  const causes = parseTraceback(traceback ?? "");
  const links = rootFirst(causes, parseThrowable(message ?? ""));
  const sureCodes = uniq(links.flatMap((link) => faultCodes(link.message)));
  const codes = uniq([...sureCodes, ...links.flatMap((link) => probableCode(link.message) ?? [])]);
  const classes = links.flatMap((link) => (link.className ? [simpleName(link.className)] : []));

  const wording = links.find((link) => link.message !== "")?.message ?? "";
  const maskedMessage = bulkErrorCode(wording) ? null : maskMessage(wording, table);
  const labelParts = [classes.find(isConventionalName), ...sureCodes.slice(0, MAX_LABEL_CODES)];
  return {
    causes,
    codes,
    maskedMessage,
    // The remedies are for copying out of Salesforce, not for loading into it.
    knownFault: maskedMessage === null ? null : recognise(links),
    title: titleOf(codes.find((code) => code.includes("_")) ?? classes[0] ?? codes[0], maskedMessage),
    label: labelParts.filter(Boolean).join(" · ") || "Exception",
  };
}

/** The message column is the outermost link, unless the traceback column holds only prose: then it says more. */
function rootFirst(causes: Cause[], message: Throwable): Throwable[] {
  const isTraceback = causes.some((cause) => cause.className !== null || cause.frames.length > 0);
  const chain = causes.slice(-MAX_EXAMINED_CAUSES).reverse();
  return isTraceback ? [...chain, message] : [message, ...chain];
}

/** Masked text is matched, so that a quoted value that happens to name a fault misleads nobody. */
function recognise(links: Throwable[]): KnownFault | null {
  for (const { className, message } of links) {
    const fault = matchKnownFault(faultCodes(message), `${className ?? ""} ${maskMessage(message)}`);
    if (fault) return fault;
  }
  return null;
}

function titleOf(name: string | undefined, maskedMessage: string | null): string {
  if (!maskedMessage) return name ?? "Exception without a message";
  return name && !maskedMessage.includes(name) ? `${name}: ${maskedMessage}` : maskedMessage;
}
