import type { TextFile } from "@/collectors/files/text-file";
import { digest, Occurrences, timedKey } from "@/collectors/keys";
import { Ambiguous, quoted } from "@/collectors/rows/bad-row";
import { TimeReader, type TimeSettings } from "@/collectors/rows/time-reader";
import type { WrittenTime } from "@/collectors/rows/written-time";
import { type ImportedPage, PAGE_SIZE } from "@/collectors/system";
import { Problem } from "@/lib/problem";
import { stampCompleter } from "./log-dates";
import { EntryReader, type LogEntry } from "./log-entries";
import { toRecords } from "./log-event";

/** An entry keeps the piece of text that it was cut from in memory, so a page also ends after this much text. */
const MAX_PAGE_LENGTH = 8e6;
/** A rolled log can begin inside a stack trace, but not inside one this long. */
const MAX_LINES_BEFORE_ENTRY = 100_000;

export async function* importLog(
  file: TextFile,
  fileName: string,
  settings: TimeSettings,
): AsyncGenerator<ImportedPage> {
  const reader = new EntryReader(stampCompleter(fileName));
  const times = new TimeReader(settings);
  const occurrences = new Occurrences();

  function takePage(): ImportedPage {
    const page: ImportedPage = { records: [], rejected: [], bytesRead: file.bytesRead };
    const entries = reader.entries.splice(0);
    for (const { stamp } of entries) times.learnFrom(stamp);
    for (const entry of entries) {
      const time = readStamp(entry, times);
      if (time) {
        // Without the stack trace, which may have been cut off when a live log was first imported.
        const key = timedKey(time.ms, digest(entry.level.toUpperCase(), entry.message.trim()));
        page.records.push(...toRecords(entry, occurrences.distinguish(key, time.ms), times.toDate(time)));
      } else {
        page.rejected.push({ line: entry.line, reason: `${quoted(entry.stamp)} is not a date and time.` });
      }
    }
    return page;
  }

  let line = 0;
  let pageLength = 0;
  for await (const piece of file.pieces()) {
    for (const text of piece.slice(0, -1).split("\n")) reader.read(text, ++line);
    if (!reader.recognized && line > MAX_LINES_BEFORE_ENTRY) break;
    pageLength += piece.length;
    if (pageLength >= MAX_PAGE_LENGTH || reader.entries.length >= PAGE_SIZE / 2) {
      yield takePage();
      pageLength = 0;
    }
  }
  if (!reader.recognized) {
    throw new Problem(
      "invalid",
      "This is no Pega file: it has no header with pyTaskEndTime or pyArchiveStatus, and no entry of a PegaRULES.log.",
    );
  }
  reader.finish();
  yield takePage();
}

function readStamp({ stamp, line }: LogEntry, times: TimeReader): WrittenTime | null {
  try {
    return times.read(stamp);
  } catch (error) {
    throw error instanceof Ambiguous ? new Problem("invalid", `Line ${line}: ${error.message}`) : error;
  }
}
