import * as z from "zod";
import { realClock } from "@/collectors/clock";
import { firstRowCandidates } from "@/collectors/files/delimited";
import { importExport } from "@/collectors/files/import-export";
import { TextFile } from "@/collectors/files/text-file";
import { inPages } from "@/collectors/pages";
import type { LogRecord } from "@/collectors/records";
import { type Layout, locateColumns } from "@/collectors/rows/columns";
import { Setbacks } from "@/collectors/setbacks";
import type { CollectedPage, Collection, ImportedPage, System } from "@/collectors/system";
import { type LogTable, readLogTable, tableWatermark, testLogTable } from "@/collectors/tables/log-table";
import { importLog } from "./import-log";
import { importMetadata } from "./import-metadata";
import { countMetadata, METADATA_LAYOUT } from "./metadata";
import { type PegaSettings, pegaSettings } from "./settings";
import { SUMMARY_CLASS, type SummaryField, summaryLayout, summaryReader } from "./summary";

const pegaWatermark = tableWatermark.extend({ lastCounts: z.string().optional() });

function summaryTable(settings: PegaSettings): LogTable<SummaryField> {
  const read = summaryReader();
  return {
    name: settings.summaryTable,
    layout: summaryLayout(settings),
    orderedBy: "end",
    only: { field: "className", value: SUMMARY_CLASS },
    // A row with no end yet is read once it has one.
    read: (row) => (row.text("end") === undefined ? [] : read(row)),
  };
}

async function* collectTables(
  settings: PegaSettings,
  watermark: z.infer<typeof pegaWatermark>,
  collection: Collection,
): AsyncGenerator<LogRecord[]> {
  const setbacks = new Setbacks();
  yield* setbacks.survive(SUMMARY_CLASS, readLogTable(settings, summaryTable(settings), watermark, collection));

  if (settings.metadataTable) {
    for await (const counts of setbacks.survive("pr_metadata", countMetadata(settings, collection.signal))) {
      if (JSON.stringify(counts) === watermark.lastCounts) continue;
      const at = new Date((collection.clock ?? realClock).now());
      watermark.lastCounts = JSON.stringify(counts);
      yield [{ type: "snapshot", key: at.toISOString(), at, counts }];
    }
  }
  setbacks.report();
}

export const pega: System<PegaSettings> = {
  settings: pegaSettings,
  files: "Log-ArchivalSummary or pr_metadata saved as CSV, or PegaRULES.log, plain or gzipped.",
  suggestedRetentionDays: 365,

  async testConnection(settings, signal): Promise<string> {
    const findings = [await testLogTable(settings, summaryTable(settings), signal)];
    if (settings.metadataTable) {
      const table = { name: settings.metadataTable, layout: METADATA_LAYOUT };
      findings.push(await testLogTable(settings, table, signal));
    }
    return findings.join(" ");
  },

  collect(settings, collection): AsyncGenerator<CollectedPage> {
    const watermark = pegaWatermark.catch({}).parse(collection.watermark ?? {});
    return inPages(collectTables(settings, watermark, collection), watermark);
  },

  async *importFile(settings, source): AsyncGenerator<ImportedPage> {
    const file = new TextFile(source, settings);
    const firstRows = await firstRowCandidates(file.pieces());
    const hasColumn = (layout: Layout<string>): boolean =>
      firstRows.some(({ cells }) => Object.keys(locateColumns(layout, cells).positions).length > 0);

    const layout = summaryLayout(settings);
    if (hasColumn({ end: layout.end, processed: layout.processed })) {
      const description = `an export of ${SUMMARY_CLASS}`;
      yield* importExport(file, settings, { description, layout, timeFields: ["end", "start"], read: summaryReader() });
    } else if (hasColumn({ status: METADATA_LAYOUT.status })) {
      yield* importMetadata(file, settings, source.savedAt);
    } else {
      yield* importLog(file, source.name, settings);
    }
  },
};
