/** The first line of an entry of PegaRULES.log. */
export interface LogHeader {
  /** As written. In one layout it is only a time of day. */
  stamp: string;
  level: string;
  logger?: string;
  /** The bracketed fields, the first of which is the thread. */
  context?: string;
  message: string;
  /** What an application server or CloudWatch has put before the stamp. */
  prefix: string;
}

/** Pega's fields have fixed widths, so the message begins well within this. */
const MAX_HEADER_LENGTH = 1000;

const LEVEL = "TRACE|DEBUG|INFO_FORCED|INFO|WARN|ERROR|FATAL|ALERT";
const TIME = String.raw`\d\d:\d\d:\d\d(?:[,.]\d{1,9})?(?:Z|[+-]\d\d:?\d\d| GMT| UTC)?`;
const DATE = String.raw`\d{4}-\d\d-\d\d[ T]`;

const LOGGER_AND_LEVEL = new RegExp(String.raw`\(([^()]{0,120})\) +(${LEVEL})(?= |$)`, "i");
const STAMP_BEFORE_FIELDS = new RegExp(String.raw`((?:${DATE})?${TIME})(?: +(?=\[)| *$)`);
const FAILURE_FORMAT = new RegExp(String.raw`^\s{0,8}(${LEVEL})\s+-\s+(\S.{5,60}?)\s+(Archival-.*)`, "is");
const LEADING_STAMP = new RegExp(`^(${DATE}${TIME})(.{0,200}?) (${LEVEL}) +(?:- )?(.*)`, "s");

/** Reads a line in any of the text layouts, or answers null for a line that continues an entry. */
export function parseHeader(line: string): LogHeader | null {
  if (line.startsWith("\t")) return null;
  return parseLog4j(line) ?? parseFailureFormat(line) ?? parseLeadingStamp(line);
}

/** `2026-03-04 02:15:07,412 [thread] [ STANDARD] [ ] [App] (logger) ERROR context - message`, with any number of brackets. */
function parseLog4j(line: string): LogHeader | null {
  const found = LOGGER_AND_LEVEL.exec(line.slice(0, MAX_HEADER_LENGTH));
  const stamp = found && STAMP_BEFORE_FIELDS.exec(line.slice(0, found.index));
  if (!found || !stamp) return null;

  const afterLevel = found.index + found[0].length;
  const dash = line.indexOf(" - ", afterLevel);
  return {
    stamp: stamp[1] ?? "",
    level: found[2] ?? "",
    logger: found[1],
    context: line.slice(stamp.index + stamp[0].length, found.index),
    message: line.slice(dash < 0 ? afterLevel : dash + 3),
    prefix: line.slice(0, stamp.index),
  };
}

/** `ERROR - <timestamp> Archival-CaseCopier : Claim-C-1042`, as Pega's manual shows failures. */
function parseFailureFormat(line: string): LogHeader | null {
  const [, level, stamp = "", message = ""] = FAILURE_FORMAT.exec(line) ?? [];
  return level === undefined ? null : { stamp, level, message, prefix: "" };
}

/** A pattern of the customer's own, without a logger in parentheses. */
function parseLeadingStamp(line: string): LogHeader | null {
  const [, stamp, context, level = "", message = ""] = LEADING_STAMP.exec(line) ?? [];
  return stamp === undefined ? null : { stamp, level, context, message, prefix: "" };
}
