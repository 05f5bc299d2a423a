import { realClock } from "@/collectors/clock";
import { importExport } from "@/collectors/files/import-export";
import { TextFile } from "@/collectors/files/text-file";
import { inPages } from "@/collectors/pages";
import type { CollectedPage, ImportedPage, System } from "@/collectors/system";
import { type LogTable, readLogTable, tableWatermark, testLogTable } from "@/collectors/tables/log-table";
import { Problem } from "@/lib/problem";
import { DAY } from "@/lib/time/duration";
import { describeUse } from "./allowance";
import { collectApi, testApi } from "./collect-api";
import { SCRIBE_LOGS_LAYOUT, scribeLogsReader } from "./scribe-logs";
import { type ScribeSettings, scribeSettings } from "./settings";
import { readWatermark } from "./watermark";

/** The solution that fills the table can add or change any run that Scribe still remembers. */
const SCRIBE_MEMORY = 45 * DAY;

function scribeLogs(settings: ScribeSettings): LogTable<keyof typeof SCRIBE_LOGS_LAYOUT> {
  const read = scribeLogsReader(settings);
  return { name: settings.table, layout: SCRIBE_LOGS_LAYOUT, orderedBy: "start", overlap: SCRIBE_MEMORY, read };
}

export const scribe: System<ScribeSettings> = {
  settings: scribeSettings,
  files: "The scribe_logs table saved as CSV, with its column names in a header.",
  describeUse,

  testConnection(settings, signal): Promise<string> {
    if (settings.reads === "api") return testApi(settings, { signal, clock: realClock });
    return testLogTable(settings, scribeLogs(settings), signal);
  },

  collect(settings, collection): AsyncGenerator<CollectedPage> {
    if (settings.reads === "api") {
      const { signal, clock = realClock } = collection;
      const watermark = readWatermark(collection.watermark);
      return inPages(collectApi(settings, watermark, { signal, clock }), watermark);
    }
    const watermark = tableWatermark.catch({}).parse(collection.watermark ?? {});
    return inPages(readLogTable(settings, scribeLogs(settings), watermark, collection), watermark);
  },

  async *importFile(settings, file): AsyncGenerator<ImportedPage> {
    if (settings.reads === "api") {
      throw new Problem(
        "conflict",
        "This source reads Scribe's API, which knows runs by other ids than scribe_logs does, so runs would double. " +
          "Import the file into a source of its own.",
      );
    }
    yield* importExport(new TextFile(file, settings), settings, {
      description: "an export of scribe_logs",
      layout: SCRIBE_LOGS_LAYOUT,
      timeFields: ["start", "stop"],
      read: scribeLogsReader(settings),
    });
  },
};
