import { importExport } from "@/collectors/files/import-export";
import { TextFile } from "@/collectors/files/text-file";
import { inPages } from "@/collectors/pages";
import type { CollectedPage, System } from "@/collectors/system";
import { type LogTable, readLogTable, tableWatermark, testLogTable } from "@/collectors/tables/log-table";
import { EVENT_LAYOUT, eventReader } from "./events";
import { rebuildRuns } from "./rebuild-runs";
import { type ForesightSettings, foresightSettings } from "./settings";

function eventTable(settings: ForesightSettings): LogTable<keyof typeof EVENT_LAYOUT> {
  return {
    name: settings.table,
    layout: EVENT_LAYOUT,
    orderedBy: "stamp",
    withOthers: true,
    read: eventReader(settings),
  };
}

export const foresight: System<ForesightSettings> = {
  settings: foresightSettings,
  files: "The log table saved as CSV, with STAMP, OP and its other columns in a header.",

  testConnection: (settings, signal) => testLogTable(settings, eventTable(settings), signal),

  collect(settings, collection): AsyncGenerator<CollectedPage> {
    const watermark = tableWatermark.catch({}).parse(collection.watermark ?? {});
    return inPages(readLogTable(settings, eventTable(settings), watermark, collection), watermark);
  },

  importFile: (settings, file) =>
    importExport(new TextFile(file, settings), settings, {
      description: "a Foresight ETL log",
      layout: EVENT_LAYOUT,
      timeFields: ["stamp"],
      read: eventReader(settings),
    }),

  rebuildRuns,
};
