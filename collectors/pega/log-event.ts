import { detailsOf } from "@/collectors/details";
import type { EventRecord, LogRecord } from "@/collectors/records";
import { ARCHIVAL_JOBS, type LogCategory } from "@/lib/systems/pega";
import type { LogEntry } from "./log-entries";

const JOB_WORD = /(Crawler|Copier|Indexer|Purger|Expunger)\b/i;
const JOB_NAME = /Archival-(?:Case)?(Crawler|Copier|Indexer|Purger|Expunger)\b/i;
const JOB_NAMES = [...ARCHIVAL_JOBS, "Archival-Expunger"];
const FAILURE_FORMAT = /^Archival-\w+\s*:\s*(\S+-\S+)$/i;
const CASE_ID = /(?<![\w-])(?!ORA-|UTF-|ISO-|SHA-|Thread-)[A-Z]\w{0,60}(?:-[A-Za-z]\w{0,60}){0,8}-\d+(?![\w-])/g;
const COMPLETION = /Final status for file:?\s+(.+?\.zip|\S+)/i;
const FAILURE_WORD = /(?<!\b(?:0|no) )\b(?:fail|unable|could not|cannot|exception\b|error\b)(?!\w*\s?[:=]\s?0\b)/i;
/** Case ids and wording are looked for in this much of a message. */
const MAX_SEARCHED_LENGTH = 2000;

/** An archival entry as an event and, if it tells of a failure, an exception. */
export function toRecords(entry: LogEntry, key: string, at: Date): LogRecord[] {
  const message = entry.message.trim();
  const opening = message.slice(0, MAX_SEARCHED_LENGTH);
  const traceback = entry.rest.replace(/^\s*\n/, "").trimEnd() || undefined;
  const level = entry.level.toUpperCase();
  const archiveFile = COMPLETION.exec(opening)?.[1];
  const caseIds = FAILURE_FORMAT.exec(opening)?.slice(1) ?? opening.match(CASE_ID) ?? [];
  const category = categoryOf(level, opening, caseIds.length > 0, traceback);

  const event: EventRecord = {
    type: "event",
    key,
    at,
    operation: jobOf(entry, opening),
    category,
    user: entry.user,
    success: category === "message" || category === "sample" ? undefined : category === "completion",
    objectId: archiveFile ?? (caseIds.join(", ") || undefined),
    message,
    traceback,
    details: detailsOf({
      Level: level,
      Logger: entry.logger?.trim(),
      Thread: /^\s*\[(.*?)\](?: \[|\s*$)/.exec(entry.context ?? "")?.[1]?.trim(),
    }),
  };
  return category === "failure" ? [event, { type: "exception", key, at, message, traceback }] : [event];
}

/** INFO_FORCED may well print as INFO, so at both levels it is the entry's content that marks a failure. */
function categoryOf(level: string, message: string, namesCases: boolean, traceback = ""): LogCategory {
  if (level === "ERROR" || level === "FATAL") return "failure";
  // The file's path can hold any word.
  if (COMPLETION.test(message)) return FAILURE_WORD.test(message.replace(COMPLETION, "")) ? "failure" : "completion";
  if (level.startsWith("INFO")) {
    if (FAILURE_FORMAT.test(message) || /^\s*at \S+\(/m.test(traceback.slice(0, 10 * MAX_SEARCHED_LENGTH)))
      return "failure";
    if ((namesCases || level === "INFO_FORCED") && FAILURE_WORD.test(message)) return "failure";
    if (namesCases) return "sample";
  }
  return "message";
}

/** The name can be in the message, the logger or the thread. It is the Copier that writes archive files. */
function jobOf({ logger = "", context = "" }: LogEntry, message: string): string {
  const [, word] = JOB_NAME.exec(message) ?? JOB_WORD.exec(logger) ?? JOB_NAME.exec(context) ?? [];
  const named = word && JOB_NAMES.find((name) => name.toLowerCase().endsWith(word.toLowerCase()));
  return named || (COMPLETION.test(message) ? "Archival-CaseCopier" : "Archival");
}
