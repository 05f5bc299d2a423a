import { splitLines } from "./traceback";

const MAX_SCANNED_LENGTH = 20_000;
const MAX_HEADLINE_LENGTH = 2000;
const FAULT_MESSAGE = "exceptionMessage='";
const FAULT_MESSAGE_END = /'\s{0,20}(?:extendedErrorDetails=|\]|$)/;
const REST_MESSAGE = /"message" ?: ?"((?:[^"\\]|\\.){1,2000})"/;
const QUERY_POINTER = "ERROR at Row:";

/** The one line of a message that says what went wrong, without Salesforce's wrapping or the query it echoes. */
export function headline(message: string): string {
  const lines = splitLines(unwrap(message.slice(0, MAX_SCANNED_LENGTH)))
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const pointer = lines.findIndex((line) => line.startsWith(QUERY_POINTER));
  const [first = "", second = ""] = pointer + 1 < lines.length ? lines.slice(pointer + 1) : lines;
  return (first.endsWith(":") ? `${first} ${second}`.trim() : first).slice(0, MAX_HEADLINE_LENGTH);
}

function unwrap(message: string): string {
  const start = message.indexOf(FAULT_MESSAGE);
  if (start >= 0) return message.slice(start + FAULT_MESSAGE.length).split(FAULT_MESSAGE_END, 1)[0] ?? "";

  const restMessage = message.includes('"errorCode"') ? REST_MESSAGE.exec(message)?.[1] : undefined;
  return restMessage?.replaceAll("\\n", "\n") ?? message;
}
