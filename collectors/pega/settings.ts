import type * as z from "zod";
import { encodingSetting, timeSettings } from "@/collectors/files/settings";
import { choice, settingsOf, text } from "@/collectors/settings";
import { databaseUrlSetting, TABLE_NAME_HELP, WHEN_TABLE } from "@/collectors/tables/settings";

export const pegaSettings = settingsOf({
  reads: choice({
    label: "Read from",
    initial: "files",
    options: { table: "Pega's tables, in PostgreSQL", files: "Files only" },
  }),
  databaseUrl: databaseUrlSetting,
  summaryTable: text({
    label: "Log-ArchivalSummary table",
    help: `${TABLE_NAME_HELP} If it has the column pxObjClass, only rows of this class are read.`,
    required: true,
    when: WHEN_TABLE,
  }),
  metadataTable: text({
    label: "pr_metadata table",
    help: "Such as pegadata.pr_metadata. Leave it empty to do without the pipeline.",
    when: WHEN_TABLE,
  }),
  taskColumn: text({ label: "Column of the task", help: "If it is neither pyTaskName nor Task." }),
  endColumn: text({ label: "Column of the end time", help: "If it is not pyTaskEndTime." }),
  startColumn: text({ label: "Column of the start time", help: "If there is one. Without it, runs have no duration." }),
  processedColumn: text({
    label: "Column of cases processed",
    help: "If it is not pyCasesProcessed or pyCaseProcessed.",
  }),
  unsuccessfulColumn: text({ label: "Column of cases unsuccessful", help: "If it is not pyCasesUnsuccessful." }),
  ...timeSettings,
  encoding: encodingSetting,
});

export type PegaSettings = z.infer<typeof pegaSettings>;
