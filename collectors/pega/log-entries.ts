import * as z from "zod";
import { MAX_LINE_LENGTH } from "@/collectors/files/whole-lines";
import { jsonOrUndefined, optionalText } from "@/collectors/http/reply";
import { type LogHeader, parseHeader } from "./log-header";

export interface LogEntry extends LogHeader {
  line: number;
  user?: string;
  /** The lines that follow the first: usually a stack trace. */
  rest: string;
}

/** A long logger name loses its beginning, so this looks for the end of the word too. */
const ARCHIVAL = /rchival[-.]|Case(?:Crawler|Copier)|Final status for file/i;

const jsonEntry = z.object({
  "@timestamp": optionalText,
  level: optionalText,
  logger_name: optionalText,
  thread_name: optionalText,
  userid: optionalText,
  message: optionalText,
  exception: z.object({ stacktrace: optionalText }).optional().catch(undefined),
});
const jsonEnvelope = z.object({ time: optionalText, log: z.union([jsonEntry, z.string()]) });

/** Joins lines into entries, and keeps the ones about archival. */
export class EntryReader {
  /** Whether any line had the shape of an entry, archival or not. */
  recognized = false;
  readonly entries: LogEntry[] = [];
  private current: LogEntry | undefined;

  /** `onHeader` sees every entry's stamp and answers with the stamp to keep. */
  constructor(private readonly onHeader: (stamp: string) => string) {}

  read(text: string, line: number): void {
    if (text.startsWith("{") && this.readJson(text, line)) return;
    const header = parseHeader(text);
    if (header && !this.isPrefixOnly(header, text)) this.begin(header, line, ARCHIVAL.test(text));
    else this.continueWith(text);
  }

  finish(): void {
    if (this.current) this.entries.push(this.current);
    this.current = undefined;
  }

  private begin(header: LogHeader, line: number, wanted: boolean): void {
    this.finish();
    this.recognized = true;
    const stamp = this.onHeader(header.stamp);
    if (wanted) this.current = { ...header, stamp, line, rest: "" };
  }

  private continueWith(text: string): void {
    const entry = this.current;
    if (!entry || entry.rest.length > MAX_LINE_LENGTH) return;
    entry.rest += `${hasPrefixLike(text, entry.prefix) ? text.slice(entry.prefix.length) : text}\n`;
  }

  /** A server that prefixes an entry prefixes its stack trace too, and its prefix can look like an entry. */
  private isPrefixOnly(header: LogHeader, text: string): boolean {
    return header.logger === undefined && hasPrefixLike(text, this.current?.prefix ?? "");
  }

  private readJson(text: string, line: number): boolean {
    // Most entries are about something else, and searching them is much quicker than parsing them.
    if (text.includes('"logger_name"') && !ARCHIVAL.test(text)) {
      this.finish();
      this.recognized = true;
      return true;
    }
    const json = jsonOrUndefined(text);
    if (json === undefined) return false;
    const envelope = Object.hasOwn(json as object, "log") ? jsonEnvelope.safeParse(json).data : undefined;
    const log = envelope?.log ?? jsonEntry.parse(json);
    const entry = typeof log === "string" ? jsonEntry.parse({ message: log }) : log;

    const [message = "", ...lines] = (entry.message ?? "").trimEnd().split(/\r?\n/);
    const stamp = entry["@timestamp"] ?? envelope?.time;
    if (entry.level === undefined || stamp === undefined) {
      this.readWrapped([message, ...lines], line);
      return true;
    }
    const { level, logger_name: logger, thread_name: thread } = entry;
    const header = { stamp, level, logger, context: thread && `[${thread}]`, message, prefix: "" };
    this.begin(header, line, ARCHIVAL.test(`${logger} ${message}`));
    if (this.current) this.current.user = entry.userid;
    for (const more of [...lines, entry.exception?.stacktrace ?? ""]) this.continueWith(more);
    this.finish();
    return true;
  }

  /** Lines of a text layout, inside JSON. */
  private readWrapped(lines: string[], line: number): void {
    for (const text of lines) {
      const header = parseHeader(text);
      if (header) this.begin(header, line, ARCHIVAL.test(text));
      else this.continueWith(text);
    }
  }
}

function hasPrefixLike(text: string, prefix: string): boolean {
  return prefix !== "" && text.slice(0, prefix.length).replace(/\d/g, "0") === prefix.replace(/\d/g, "0");
}
